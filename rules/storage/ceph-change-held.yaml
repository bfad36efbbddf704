id: ceph-change-held
title: Rook holds back an upgrade or a deletion to protect data
severity: error
grace: 10m
confidence: medium
summary: "Rook holds back an upgrade or a deletion to protect data"
match:
  signature:
    patterns:
      - 'is not healthy, refusing to upgrade'
      - 'OSD \d+ is not ok to stop'
      - 'will not be deleted until all dependents are removed'
    general: true
explanation: >-
  Rook upgrades or stops daemons only while Ceph stays available, and deletes a resource only when
  nothing depends on it. Ceph is unhealthy, or pools, file systems, buckets or volumes still exist.
next_steps:
  - text: Read the resource's conditions, and ceph health detail in the toolbox.
    command: oc get cephclusters -A -o yaml
  - text: Repair Ceph's health first. For a deletion, remove the dependents that the message lists if their data is not needed.
    changes: true
references:
  - https://github.com/rook/rook/blob/HEAD/pkg/operator/ceph/cluster/version.go
  - https://github.com/rook/rook/blob/HEAD/pkg/daemon/ceph/client/osd.go
  - https://github.com/rook/rook/blob/HEAD/pkg/operator/ceph/reporting/reporting.go
examples:
  fires:
    - message: 'ceph status in namespace rook-ceph is not healthy, refusing to upgrade'
    - message: 'op-osd: OSD 2 is not ok to stop'
    - message: 'CephCluster "rook-ceph/rook-ceph" will not be deleted until all dependents are removed'
  quiet:
    - message: 'OSD 2 is ok to stop'
