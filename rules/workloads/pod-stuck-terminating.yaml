id: pod-stuck-terminating
title: A pod does not finish terminating
severity: error
grace: 10m
settle: 5m
summary: "{subject} does not finish terminating"
match:
  check: pod-stuck-terminating
explanation: >-
  Its deadline for stopping has passed. A finalizer holds it, or its kubelet cannot stop its
  containers or unmount its volumes. It blocks a drain, and the replacement of a StatefulSet or
  DaemonSet pod.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: See whether a finalizer holds it.
    command: oc get {object} -o jsonpath={.metadata.finalizers}
  - text: Restore the controller behind the finalizer, or the node's kubelet, so that it can finish.
    changes: true
examples:
  fires:
    - cause: Pod/shop/web-1
      objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop, deletionTimestamp: '2024-01-01T11:00:00Z'}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop, deletionTimestamp: '2024-01-01T11:59:00Z'}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
