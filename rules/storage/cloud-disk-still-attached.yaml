id: cloud-disk-still-attached
title: The platform still has the disk attached to another machine
severity: error
grace: 10m
confidence: medium
summary: "The platform still has the disk attached to another machine"
match:
  signature:
    patterns:
      - 'already attached to node\(\S+\), could not be attached to node'
      - 'status must be ''available'''
      - 'Failed to add disk ''scsi'
    general: true
    outranks: [volume-attach-failed]
explanation: >-
  The cloud or hypervisor has not detached the disk from its earlier node, although Kubernetes may think
  so. That node was shut down or deleted abruptly, or a detach failed. It often clears within minutes.
next_steps:
  - text: Compare the attachments with what the platform shows.
    command: oc get volumeattachments
  - text: If the old node is off or no longer mounts the disk, detach it on the platform.
    risk: Detaching a mounted disk can corrupt its data.
# Seen in https://github.com/Azure/aks-engine/issues/3838
# Seen in https://github.com/kubernetes/kubernetes/issues/44536
# Seen in https://github.com/vmware-archive/kubernetes-archived/issues/405
examples:
  fires:
    - message: 'disk(pvc-1) already attached to node(worker-0), could not be attached to node(worker-1)'
    - message: 'Invalid volume: volume ''1a'' status must be ''available''. Currently in ''in-use'''
    - message: 'AttachVolume.Attach failed for volume "pv1" : Failed to add disk ''scsi1:2'''
  quiet:
    - message: 'disk attached to node'
