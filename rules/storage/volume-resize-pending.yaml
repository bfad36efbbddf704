id: volume-resize-pending
title: A volume's resize is not finished
severity: warning
grace: 10m
confidence: medium
summary: "A claim waits for its driver or its node to finish a resize"
match:
  signature:
    patterns:
      - 'didn''t find a plugin capable of expanding the volume'
      - 'waiting for an external controller to expand this PVC'
      - '\(re-\)start a pod to finish file system resize'
    general: true
explanation: >-
  These are normal steps when a CSI volume grows. The driver enlarges the disk, then the kubelet
  enlarges the file system while a pod mounts it. If the capacity never changes, the driver cannot
  expand volumes or no pod uses the claim.
next_steps:
  - text: Read the claim's conditions and events.
    command: oc describe pvc --namespace={namespace?}
  - text: If it stays in FileSystemResizePending, start or restart the pod that uses it.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/controller/volume/expand/expand_controller.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/volume/util/resize_util.go
examples:
  fires:
    - message: 'Ignoring the PVC: didn''t find a plugin capable of expanding the volume; waiting for an external controller to process this PVC.'
  quiet:
    - message: 'MountVolume.NodeExpandVolume succeeded for volume "pvc-1"'
