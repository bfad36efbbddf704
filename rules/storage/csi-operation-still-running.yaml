id: csi-operation-still-running
title: An earlier operation on a volume has not finished
severity: error
grace: 10m
confidence: medium
summary: "The storage driver is still busy with an earlier request for this volume"
match:
  signature:
    patterns:
      - '[Aa]n operation with the given [Vv]olume(?: ID)? \S+ already exists'
    general: true
    outranks: [volume-mount-failed, volume-provisioning-failed, object-exists]
explanation: >-
  The driver refuses a retry while the first request still runs. That first request is the problem.
  With Ceph it usually hangs because the cluster is unhealthy or the driver's pod cannot reach the
  monitors and OSDs.
next_steps:
  - text: Find the first error for this volume in the driver's log. For OpenShift Data Foundation, check Ceph's health.
    command: oc get cephclusters -A
  - text: When the storage is healthy and reachable, restart the driver's pod that holds the request.
    changes: true
references:
  - https://github.com/ceph/ceph-csi/blob/devel/internal/util/idlocker.go
examples:
  fires:
    - message: 'MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = Aborted desc = an operation with the given Volume ID 0001-0011-example-0001 already exists'
  quiet:
    - message: 'persistentvolumeclaims "data" already exists'
