id: etcd-refused-writes
title: etcd refused writes
severity: warning
confidence: high
summary: "etcd was at its quota, and refused writes"
match:
  ended: {min_count: 3}
logs:
  - in: ^openshift-(?:etcd/etcd|kube-apiserver/kube-apiserver)-
    anchors: ["database space exceeded", '"alarm":"NOSPACE"']
    pattern: 'database space exceeded|alarm raised'
    subject: {kind: Etcd, name: cluster}
explanation: >-
  Once its database is full, etcd only answers reads and deletions, until it is defragmented and the
  alarm is lifted. Leases run out meanwhile. What filled it may fill it again.
next_steps:
  - text: See which objects are commonest, in the health review.
examples:
  fires:
    - cause: Etcd/cluster
      objects: [{kind: Node, metadata: {name: a}}]
      files:
        namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
          2024-01-01T11:00:00Z etcdserver: mvcc: database space exceeded
          2024-01-01T11:00:30Z etcdserver: mvcc: database space exceeded
          2024-01-01T11:01:00Z etcdserver: mvcc: database space exceeded
  quiet:
    - objects: [{kind: Node, metadata: {name: a}}]
      files:
        namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
          2024-01-01T11:00:00Z etcdserver: mvcc: database space exceeded
