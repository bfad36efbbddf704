id: differs-from-peers
title: The sick differ from their healthy peers
severity: error
grace: 10m
confidence: medium
summary: "{sick} differs from its healthy peers in {field}"
match:
  check: differs-from-peers
explanation: >-
  The same thing works elsewhere. All that is sick agrees in this field, and all its healthy peers
  agree on something else.
next_steps:
  - text: Compare it with a healthy peer, and find out how the difference came about.
    command: oc get {object} -o yaml
  - text: Make {field} the same as on its healthy peers, unless the difference is meant.
    changes: true
examples:
  fires:
    - cause: Node/a
      objects:
        - kind: Node
          metadata: {name: a}
          status: {nodeInfo: {kernelVersion: 5.15.1}, conditions: [{type: Ready, status: 'True'}]}
        - kind: Node
          metadata: {name: b}
          status: {nodeInfo: {kernelVersion: 5.14.0}, conditions: [{type: Ready, status: 'True'}]}
        - kind: Node
          metadata: {name: c}
          status: {nodeInfo: {kernelVersion: 5.14.0}, conditions: [{type: Ready, status: 'True'}]}
        - kind: Pod
          metadata: {name: web-a, namespace: shop, ownerReferences: [{kind: DaemonSet, name: web}]}
          spec: {nodeName: a}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: web-b, namespace: shop, ownerReferences: [{kind: DaemonSet, name: web}]}
          spec: {nodeName: b}
          status: {phase: Running, podIP: 10.0.0.7, conditions: [{type: Ready, status: 'True'}]}
    - cause: Node/new
      objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec: {nodeName: new}
          status:
            phase: Running
            conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
            containerStatuses:
              - name: web
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 1, message: 'dial tcp 192.0.2.9:443: i/o timeout'}}
        - kind: Node
          metadata: {name: new, creationTimestamp: '2024-01-01T10:55:00Z'}
          status: {addresses: [{type: InternalIP, address: 172.22.0.8}], conditions: [{type: Ready, status: 'True'}]}
        - kind: Node
          metadata: {name: a}
          status: {addresses: [{type: InternalIP, address: 10.0.1.5}], conditions: [{type: Ready, status: 'True'}]}
        - kind: Node
          metadata: {name: b}
          status: {addresses: [{type: InternalIP, address: 10.0.2.6}], conditions: [{type: Ready, status: 'True'}]}
  quiet:
    - objects:
        - kind: Node
          metadata: {name: a}
          status: {nodeInfo: {kernelVersion: 5.14.0}, conditions: [{type: Ready, status: 'True'}]}
        - kind: Node
          metadata: {name: b}
          status: {nodeInfo: {kernelVersion: 5.14.0}, conditions: [{type: Ready, status: 'True'}]}
        - kind: Node
          metadata: {name: c}
          status: {nodeInfo: {kernelVersion: 5.14.0}, conditions: [{type: Ready, status: 'True'}]}
        - kind: Pod
          metadata: {name: web-a, namespace: shop, ownerReferences: [{kind: DaemonSet, name: web}]}
          spec: {nodeName: a}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: web-b, namespace: shop, ownerReferences: [{kind: DaemonSet, name: web}]}
          spec: {nodeName: b}
          status: {phase: Running, podIP: 10.0.0.7, conditions: [{type: Ready, status: 'True'}]}
