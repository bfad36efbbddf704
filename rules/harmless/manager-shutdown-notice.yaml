id: manager-shutdown-notice
title: An operator is shutting down in order
severity: note
confidence: medium
summary: "This message is harmless by itself: it is a step of an operator's shutdown"
match:
  signature:
    patterns:
      - 'Stopping and waiting for (?:non leader election runnables|leader election runnables|caches|webhooks|HTTP servers|warmup runnables)'
    harmless: true
explanation: >-
  controller-runtime logs these steps whenever it stops, as during an update or a drain. They do not say
  why it stops.
next_steps:
  - text: If the operator keeps restarting, read the error before these lines and the pod's last state.
references:
  - https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/manager/internal.go
examples:
  fires:
    - message: 'INFO Stopping and waiting for caches'
  quiet:
    - message: 'problem running manager'
