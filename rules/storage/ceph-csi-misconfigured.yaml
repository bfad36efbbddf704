id: ceph-csi-misconfigured
title: The Ceph CSI driver's storage class does not match its cluster
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The Ceph CSI driver's storage class does not match its cluster"
match:
  signature:
    patterns:
      - 'failed to fetch monitor list using clusterID'
      - 'missing configuration for cluster ID'
      - 'missing ID field ''\S+'' in secrets'
      - 'provided secret is empty'
    general: true
    outranks: [volume-provisioning-failed, volume-mount-failed]
explanation: >-
  The storage class's clusterID is not in the driver's configuration, or its secret parameters are
  missing or name a Secret without the right keys. With Rook, clusterID is the CephCluster's namespace,
  and it is registered only once the monitors run.
next_steps:
  - text: Compare the class's parameters with the driver's ConfigMap and Secrets.
    command: oc get storageclasses -o yaml
  - text: Create the storage class again with the right clusterID and secret names.
    changes: true
references:
  - https://github.com/ceph/ceph-csi/blob/HEAD/internal/cephfs/store/volumegroup.go
  - https://github.com/ceph/ceph-csi/blob/HEAD/internal/util/csiconfig.go
  - https://github.com/ceph/ceph-csi/blob/HEAD/internal/util/credentials.go
examples:
  fires:
    - message: 'rpc error: code = InvalidArgument desc = failed to fetch monitor list using clusterID (rook-ceph)'
    - message: 'missing configuration for cluster ID "rook-ceph"'
    - message: 'rpc error: code = Internal desc = missing ID field ''userID'' in secrets'
    - message: 'rpc error: code = InvalidArgument desc = provided secret is empty'
  quiet:
    - message: 'clusterID: rook-ceph'
