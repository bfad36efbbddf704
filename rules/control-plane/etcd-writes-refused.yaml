id: etcd-writes-refused
title: Logs show etcd refusing writes for lack of space
severity: warning
persistent: true
confidence: high
before_update: risk
summary: "etcd has lately refused writes because its database is full"
match:
  episode: {min_count: 3}
logs:
  - in: ^openshift-(?:etcd/etcd|kube-apiserver/kube-apiserver)-
    anchors: ["database space exceeded"]
    pattern: 'database space exceeded'
    subject: {kind: Etcd, name: cluster}
explanation: >-
  Once its database reaches the quota, etcd takes only reads and deletions. Operators cannot write
  their status either, so the cluster can look green.
next_steps:
  - text: Find a member in which to run etcdctl alarm list.
    command: oc get pods -n openshift-etcd -l app=etcd
  - text: Defragment one member at a time, and then disarm the alarm.
    risk: A member does not answer while it is defragmented.
examples:
  fires:
    - cause: Etcd/cluster
      files:
        namespaces/openshift-kube-apiserver/pods/kube-apiserver-master-0/c/c/logs/current.log: |
          2024-01-01T11:57:00Z etcdserver: mvcc: database space exceeded
          2024-01-01T11:58:00Z etcdserver: mvcc: database space exceeded
          2024-01-01T11:59:00Z etcdserver: mvcc: database space exceeded
  quiet:
    - files:
        namespaces/openshift-kube-apiserver/pods/kube-apiserver-master-0/c/c/logs/current.log: |
          2024-01-01T10:00:00Z etcdserver: mvcc: database space exceeded
