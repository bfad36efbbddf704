id: pod-never-scheduled
title: No scheduler has looked at a pod
severity: error
grace: 10m
settle: 1m
follows: [kube-scheduler]
summary: "No scheduler has looked at {subject}"
match:
  check: pod-never-scheduled
explanation: >-
  A scheduler gives every new pod a node or a PodScheduled condition within seconds. This pod has
  neither, so its scheduler is down, has lost its lease, or does not exist.
next_steps:
  - text: Check the scheduler's pods.
    command: oc get pods -n openshift-kube-scheduler
  - text: Check which scheduler the pod asks for.
    command: oc get {object} -o jsonpath={.spec.schedulerName}
  - text: Correct the pod's schedulerName, or bring that scheduler back.
    changes: true
examples:
  fires:
    - cause: Pod/shop/web-1
      objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          status: {phase: Pending}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web-1, namespace: openshift-console, creationTimestamp: '2024-01-01T12:00:00Z'}
          status: {phase: Pending}
