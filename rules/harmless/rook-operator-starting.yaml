id: rook-operator-starting
title: The Rook operator is still starting
severity: note
confidence: medium
summary: "This message is harmless by itself: Rook tries again shortly"
match:
  signature:
    patterns:
      - 'skipping reconcile since operator is still initializing'
    harmless: true
explanation: >-
  Rook's controllers wait until the operator has written its Ceph configuration. That lasts longer only
  if the CephCluster itself does not come up.
next_steps:
  - text: If it goes on, read the CephCluster's status and the monitor pods.
references:
  - https://github.com/rook/rook/blob/HEAD/pkg/operator/ceph/controller/controller_utils.go
examples:
  fires:
    - message: 'ceph-block-pool-controller: skipping reconcile since operator is still initializing'
  quiet:
    - message: 'failed to reconcile'
