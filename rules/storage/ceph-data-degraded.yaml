id: ceph-data-degraded
title: Ceph has OSDs down or too few copies of its data
severity: error
grace: 10m
confidence: medium
summary: "Ceph has OSDs down or too few copies of its data"
match:
  signature:
    patterns:
      - 'Reduced data availability: \d+ pg'
      - 'Degraded data redundancy: '
      - '\b[1-9]\d* osds down'
      - 'skipping reconcile since ceph health is'
      - 'cluster is not fully clean\. PGs'
    general: true
explanation: >-
  Some placement groups lack replicas, and I/O to inactive ones blocks. An OSD or its node is down, or
  there are fewer hosts with OSDs than the pool has replicas. It clears by itself after a node's reboot;
  until then Rook blocks further drains.
next_steps:
  - text: Read ceph health detail and ceph osd tree in the toolbox, and check the OSD pods.
    command: oc get pods -A -l app=rook-ceph-osd -o wide
  - text: Bring the OSDs back, or add hosts. Do not restart other storage nodes until Ceph has recovered.
    changes: true
# Seen in https://github.com/rook/rook/issues/7303
# Seen in https://github.com/rook/rook/issues/13286
# Seen in https://github.com/rook/rook/issues/12008
examples:
  fires:
    - message: 'HEALTH_WARN Reduced data availability: 3 pgs inactive'
    - message: 'HEALTH_WARN Degraded data redundancy: 24/72 objects degraded'
    - message: 'HEALTH_WARN 2 osds down'
    - message: 'ceph-spec: CephCluster "rook-ceph" found but skipping reconcile since ceph health is HEALTH_ERR'
    - message: 'pg health: "cluster is not fully clean. PGs: [{StateName:unknown Count:60}]"'
  quiet:
    - message: 'health: HEALTH_OK'
