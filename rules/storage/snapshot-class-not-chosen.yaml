id: snapshot-class-not-chosen
title: A snapshot has no single default class
severity: error
grace: 10m
persistent: true
confidence: high
summary: "A VolumeSnapshot names no class, and its driver does not have exactly one default"
match:
  signature:
    patterns:
      - 'cannot find default snapshot class'
      - '\d+ default snapshot classes were found'
explanation: >-
  A snapshot without volumeSnapshotClassName uses the default class of the volume's CSI driver. There
  is none, or more than one.
next_steps:
  - text: List the classes and their drivers.
    command: oc get volumesnapshotclasses -o yaml
  - text: Name a class in the snapshot, or mark one class for each driver with snapshot.storage.kubernetes.io/is-default-class.
    changes: true
references:
  - https://github.com/kubernetes-csi/external-snapshotter/blob/master/pkg/common-controller/snapshot_controller.go
examples:
  fires:
    - message: 'Failed to set default snapshot class with error cannot find default snapshot class'
  quiet:
    - message: 'Snapshot shop/data-1 is ready to use.'
