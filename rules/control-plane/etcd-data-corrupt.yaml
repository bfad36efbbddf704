id: etcd-data-corrupt
title: An etcd member's data is damaged
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that an etcd member's data is corrupt or incomplete"
match:
  signature:
    patterns:
      - 'wal(?:pb)?: crc mismatch'
      - 'Was the raft log corrupted, truncated, or lost'
      - 'failed to recover v3 backend from snapshot|failed to find database snapshot file|snap: snapshot file doesn''t exist'
      - 'freepages: failed to get all reachable pages'
      - 'etcdserver: corrupt cluster|found data inconsistency with peers'
      - 'max entry size limit exceeded'
    outranks: [container-panicked]
explanation: >-
  The write-ahead log, snapshot or database in /var/lib/etcd is corrupt or has lost writes, and
  restarts do not repair it. This follows a power loss, a full or failing disk, storage that does
  not honor fsync, or a virtual machine restored from a snapshot. A single bad member can be rebuilt
  from the others. Other programs that use a bbolt database print the same "freepages" panic about
  their own file.
next_steps:
  - text: Count the healthy members before any change.
    command: oc get pods -n openshift-etcd -l app=etcd -o wide
  - text: If a majority is healthy, take an etcd backup, then follow "Replacing an unhealthy etcd member" in the documentation.
    risk: Removing the wrong member loses quorum.
  - text: Only if no healthy majority is left, copy /var/lib/etcd aside and restore the cluster from an etcd backup.
    risk: Every change since the backup is lost.
references:
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/wal/walpb/record.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/raft/log.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/etcdserver/server.go
  - https://github.com/openshift/cluster-etcd-operator/blob/main/vendor/go.etcd.io/bbolt/db.go
examples:
  fires:
    - message: 'recovering backend from snapshot error: database snapshot file path error: snap: snapshot file doesn''t exist'
    - message: 'panic: freepages: failed to get all reachable pages (page 2841: multiple references)'
    - message: '{"level":"fatal","msg":"failed to read WAL, cannot be repaired","error":"walpb: crc mismatch"}'
  quiet:
    - message: 'recovered v3 backend from snapshot'
