id: ceph-monitors-unreachable
title: Ceph's monitors have no quorum or cannot be reached
severity: error
grace: 10m
confidence: medium
summary: "Ceph's monitors have no quorum or cannot be reached"
match:
  signature:
    patterns:
      - 'exceeded max retry count waiting for monitors to reach quorum'
      - 'monclient\(hunting\): authenticate timed out'
      - 'failed to get ceph status'
      - 'mon quorum status failed'
    general: true
explanation: >-
  Nothing in Ceph works without a majority of its monitors. Monitor pods are down or Pending, ports 3300
  and 6789 are blocked or the MTU is wrong between nodes, or dataDirHostPath holds data of an earlier
  cluster.
next_steps:
  - text: Check the monitor pods and their logs.
    command: oc get pods -A -l app=rook-ceph-mon -o wide
  - text: Bring back the monitors' nodes or the network between them. Do not delete monitor data of a cluster that holds data.
    changes: true
references:
  - https://github.com/rook/rook/blob/HEAD/pkg/operator/ceph/cluster/mon/mon.go
  - https://github.com/rook/rook/blob/master/Documentation/Troubleshooting/ceph-common-issues.md
  - https://github.com/rook/rook/blob/HEAD/pkg/daemon/ceph/client/status.go
  - https://github.com/rook/rook/blob/HEAD/pkg/daemon/ceph/client/mon.go
examples:
  fires:
    - message: 'op-mon: exceeded max retry count waiting for monitors to reach quorum'
    - message: 'monclient(hunting): authenticate timed out after 300'
    - message: 'ceph-cluster-controller: failed to get ceph status. timed out'
    - message: 'mon quorum status failed: exit status 1'
  quiet:
    - message: 'mons running: [a b c]'
