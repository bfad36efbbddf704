id: default-injected
title: Admission adds something that the pod fails on
severity: error
grace: 10m
confidence: high
summary: "{subject} adds {added} to the pods of {victim}, which fail on it"
match:
  check: default-injected
explanation: >-
  The pod has a setting that its template does not ask for. A default or a mutating webhook added it
  when the pod was made, so editing the pod does not help.
next_steps:
  - text: Look at it.
    command: oc get {object} -o yaml
  - text: Correct the default, exempt the namespace from it, or state the setting in the pod template. Then replace the pod.
    changes: true
examples:
  fires:
    - cause: Scheduler/cluster
      objects:
        - kind: DaemonSet
          metadata: {name: web, namespace: shop}
          spec: {template: {spec: {nodeSelector: {disk: ssd}}}}
        - kind: Pod
          metadata: {name: web-1, namespace: shop, ownerReferences: [{kind: DaemonSet, name: web}]}
          spec: {nodeSelector: {disk: ssd, team: blue}}
          status:
            phase: Pending
            conditions:
              - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: '0/3 nodes are available: 3 node(s) didn''t match node selector.'}
        - kind: Scheduler
          metadata: {name: cluster}
          spec: {defaultNodeSelector: team=blue}
  quiet:
    - objects:
        - kind: DaemonSet
          metadata: {name: web, namespace: shop}
          spec: {template: {spec: {nodeSelector: {disk: ssd, team: blue}}}}
        - kind: Pod
          metadata: {name: web-1, namespace: shop, ownerReferences: [{kind: DaemonSet, name: web}]}
          spec: {nodeSelector: {disk: ssd, team: blue}}
          status:
            phase: Pending
            conditions:
              - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: '0/3 nodes are available: 3 node(s) didn''t match node selector.'}
        - kind: Scheduler
          metadata: {name: cluster}
          spec: {defaultNodeSelector: team=blue}
