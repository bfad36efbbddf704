id: node-identity-shared
title: Two nodes share an identity
severity: error
grace: 10m
confidence: medium
summary: "{subject} has the same {field} as another node"
match:
  check: node-identity-shared
explanation: >-
  A machine that was cloned, or restored from another's disk, keeps that one's identity. Both stay
  Ready, while traffic for one can go to the other, or the scheduler takes them for one.
next_steps:
  - text: Compare it with the other nodes.
    command: oc get {object} -o yaml
  - text: Find out which of the two machines is the copy. Only that one needs to be installed afresh.
examples:
  fires:
    - cause: Node/b
      objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec: {nodeName: b}
          status:
            phase: Running
            conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
            containerStatuses:
              - name: web
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 1, message: 'dial tcp 192.0.2.9:443: i/o timeout'}}
        - kind: Node
          metadata: {name: a, annotations: {k8s.ovn.org/node-chassis-id: c10e}}
          status: {conditions: [{type: Ready, status: 'True'}]}
        - kind: Node
          metadata: {name: b, annotations: {k8s.ovn.org/node-chassis-id: c10e}}
          status: {conditions: [{type: Ready, status: 'True'}]}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec: {nodeName: b}
          status:
            phase: Running
            conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
            containerStatuses:
              - name: web
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 1, message: 'dial tcp 192.0.2.9:443: i/o timeout'}}
        - kind: Node
          metadata: {name: a, annotations: {k8s.ovn.org/node-chassis-id: c10e}}
          status: {conditions: [{type: Ready, status: 'True'}]}
        - kind: Node
          metadata: {name: b, annotations: {k8s.ovn.org/node-chassis-id: f00d}}
          status: {conditions: [{type: Ready, status: 'True'}]}
