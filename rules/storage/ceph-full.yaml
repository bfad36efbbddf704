id: ceph-full
title: Ceph is full or nearly full
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Ceph is full or nearly full"
match:
  signature:
    patterns:
      - '(?:near|backfill)?full osd\(s\)'
      - 'pool\(s\) (?:near|backfill)?full'
explanation: >-
  When one OSD reaches the full ratio, Ceph stops all writes to its pools, so applications hang and even
  deletions may fail. Nearfull is the warning before that.
next_steps:
  - text: Read ceph df and ceph osd df in the toolbox.
    command: oc get cephclusters -A
  - text: Add OSDs, or delete volumes and snapshots that are not needed.
    changes: true
  - text: To be able to delete, raise the full ratio a little and put it back afterwards.
    risk: An OSD that fills completely may not start again.
# Seen in https://github.com/canonical/hotsos/issues/474
examples:
  fires:
    - message: 'health: HEALTH_ERR 1 full osd(s)'
    - message: 'health: HEALTH_ERR 13 pool(s) full'
  quiet:
    - message: '3 osds: 3 up, 3 in'
