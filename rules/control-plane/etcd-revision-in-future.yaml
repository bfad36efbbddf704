id: etcd-revision-in-future
title: A client asks etcd for a revision that it does not have
severity: error
grace: 10m
confidence: medium
summary: "A client asks etcd for a revision that it does not have"
match:
  signature:
    patterns:
      - 'mvcc: required revision is a future revision'
    general: true
explanation: >-
  The client knows a revision that is newer than the member's. etcd was restored from a backup while the
  client kept running, or one member is far behind the others.
next_steps:
  - text: Compare the members' revisions with etcdctl endpoint status in an etcd pod.
    command: oc get pods -n openshift-etcd -l app=etcd
  - text: After a restore, restart the API servers and other clients.
    changes: true
references:
  - https://github.com/etcd-io/etcd/blob/HEAD/api/v3rpc/rpctypes/error.go
examples:
  fires:
    - message: 'rpc error: mvcc: required revision is a future revision'
  quiet:
    - message: 'finished scheduled compaction'
