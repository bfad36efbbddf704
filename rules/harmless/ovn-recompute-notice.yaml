id: ovn-recompute-notice
title: ovn-controller recomputes its flows
severity: note
confidence: medium
summary: "This message is harmless by itself: it is routine work of ovn-controller"
match:
  signature:
    patterns:
      - 'OVS feature set changed, force recompute'
      - 'Trying to release unknown interface'
    harmless: true
explanation: >-
  ovn-controller logs these at its start and when a pod's port is already gone.
next_steps:
  - text: If pods have no network, read their sandbox events.
# Seen in https://github.com/kubeovn/kube-ovn/issues/2418
examples:
  fires:
    - message: '00013|main|INFO|OVS feature set changed, force recompute'
    - message: '00019|if_status|WARN|Trying to release unknown interface web'
  quiet:
    - message: 'connection failed'
