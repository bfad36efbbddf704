id: pod-not-ready
title: A pod does not become ready
severity: error
grace: 10m
confidence: low
summary: "{subject} does not become ready"
match:
  check: pod-not-ready
explanation: >-
  The pod has a node, but a container has not started or does not pass its readiness probe. A slow
  start is routine, so this counts after five minutes, or sooner when the same warning repeats.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: Read what it logs.
    command: oc logs {name} -n {namespace} --all-containers --tail=100
examples:
  fires:
    - cause: Pod/shop/web-1
      objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web-1, namespace: openshift-console}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:59:00Z'}
