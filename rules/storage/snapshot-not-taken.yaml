id: snapshot-not-taken
title: A volume snapshot cannot be taken
severity: error
grace: 10m
confidence: medium
summary: "A volume snapshot cannot be taken"
match:
  signature:
    patterns:
      - 'Failed to create snapshot content with error'
      - 'cannot find CSI PersistentVolumeSource for volume'
      - 'is not yet bound to a PV, will not attempt to take a'
      - 'Failed to check and update snapshot'
    general: true
explanation: >-
  Snapshots need a bound claim whose volume comes from a CSI driver, and a VolumeSnapshotClass for that
  same driver. In-tree NFS, local and hostPath volumes have none. The storage system may also have
  reached its limit of snapshots.
next_steps:
  - text: Read the snapshot's status.error, and compare the volume's driver with the classes.
    command: oc get volumesnapshotclasses
references:
  - https://github.com/kubernetes-csi/external-snapshotter/blob/HEAD/pkg/common-controller/snapshot_controller.go
  - https://github.com/kubernetes-csi/external-snapshotter/blob/HEAD/pkg/common-controller/groupsnapshot_controller_helper.go
examples:
  fires:
    - message: 'Failed to create snapshot content with error cannot get claim'
    - message: 'cannot find CSI PersistentVolumeSource for volume pv-1'
    - message: 'the PVC data is not yet bound to a PV, will not attempt to take a snapshot'
    - message: 'Failed to check and update snapshot: driver error'
  quiet:
    - message: 'Snapshot was successfully created'
