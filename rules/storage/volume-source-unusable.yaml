id: volume-source-unusable
title: A claim cannot be filled from its snapshot or source claim
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A claim cannot be filled from its snapshot or source claim"
match:
  signature:
    patterns:
      - 'error getting handle for DataSource Type'
      - 'requested volume size \d+ is less than the size'
      - 'new PVC request must be greater than or equal in size'
      - 'the source PVC and destination PVCs must have the same volume mode'
    outranks: [volume-provisioning-failed]
explanation: >-
  The source must exist in the claim's namespace, be ready, and use the same driver and volume mode. The
  new claim must be at least as large.
next_steps:
  - text: Check the source's size and whether it is ready.
    command: oc get volumesnapshots -A
  - text: Wait for the snapshot, or create the claim again with a fitting size and volume mode.
    changes: true
references:
  - https://github.com/kubernetes-csi/external-provisioner/blob/HEAD/pkg/controller/controller.go
examples:
  fires:
    - message: 'error getting handle for DataSource Type VolumeSnapshot by Name snap: snapshot snap is not Ready'
    - message: 'requested volume size 10 is less than the size 20 for the source snapshot snap'
    - message: 'error, new PVC request must be greater than or equal in size to the specified PVC data source'
    - message: 'the source PVC and destination PVCs must have the same volume mode'
  quiet:
    - message: 'snapshot is ready to use'
