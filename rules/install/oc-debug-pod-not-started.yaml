id: oc-debug-pod-not-started
title: The pod of oc debug or must-gather does not run
severity: error
grace: 10m
confidence: medium
summary: "The pod of oc debug or must-gather does not run"
match:
  signature:
    patterns:
      - 'unable to create the debug pod "|debug pod could not be scheduled: '
      - 'gather did not start(?: for pod \S+)?: |gather never finished(?: for pod \S+)?: '
    general: true
explanation: >-
  These commands start a pod, so they need a Ready node, a namespace that allows it, and an image that
  can be pulled. A project's node selector or pod security level can refuse the pod. In a disconnected
  cluster the default image must be mirrored. A large cluster can need more than must-gather's default
  time.
next_steps:
  - text: Find the pod while the command runs, and read its events.
    command: oc get pods -A --field-selector=status.phase=Pending
  - text: Pass a mirrored image with --image, or a longer --timeout. To collect without a pod, inspect the operators.
    command: oc adm inspect clusteroperators
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/mustgather/mustgather.go
  - https://github.com/openshift/oc/blob/main/pkg/cli/debug/debug.go
examples:
  fires:
    - message: 'error: gather did not start for pod must-gather-abcde: timed out waiting for the condition'
  quiet:
    - message: 'Starting pod/worker-0-debug ...'
