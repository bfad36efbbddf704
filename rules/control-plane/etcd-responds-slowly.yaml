id: etcd-responds-slowly
title: etcd is slow to answer
severity: warning
grace: 10m
confidence: medium
summary: "{subject} reports that etcd is slow, most often because of its disk"
match:
  signature:
    patterns:
      - 'apply request took too long'
      - 'took too long \([\d.]+\w+\) to execute'
      - 'slow fdatasync|sync duration of \S+ expected less than'
      - 'failed to send out heartbeat on time'
      - 'waiting for ReadIndex response took too long|timed out waiting for read index response'
    general: true
explanation: >-
  etcd took longer than it expects for a request, a disk sync or a heartbeat. A few such warnings of
  some hundred milliseconds occur on healthy clusters. If they are constant or last seconds, the
  usual causes are slow or shared storage with high fsync latency, too little CPU on the
  control-plane nodes, a slow network between members, or a large database. Leader elections and API
  timeouts follow.
next_steps:
  - text: In the etcd dashboard, check that the 99th percentile of etcd_disk_wal_fsync_duration_seconds is under 10 ms.
  - text: Check the load on the control-plane nodes.
    command: oc adm top nodes -l node-role.kubernetes.io/master
  - text: If disk latency is high, give etcd faster, dedicated SSD or NVMe storage.
    changes: true
references:
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/etcdserver/util.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/wal/wal.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/etcdserver/raft.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/etcdserver/v3_server.go
examples:
  fires:
    - message: '{"level":"warn","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"1.8s","expected-duration":"200ms"}'
    - message: 'etcdserver: read-only range request "key:\"/kubernetes.io/health\" " with result "range_response_count:0 size:6" took too long (2.1s) to execute'
    - message: 'leader failed to send out heartbeat on time; took too long, leader is overloaded likely from slow disk'
  quiet:
    - message: 'finished scheduled compaction'
