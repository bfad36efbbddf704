id: etcd-database-full
title: The etcd database is full
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The etcd database has reached its quota and refuses writes"
match:
  signature:
    patterns:
      - 'etcdserver: mvcc: database space exceeded'
    blame: {kind: Etcd, name: cluster}
explanation: >-
  etcd raises an alarm and takes no more writes when its database reaches the quota. Something has
  usually created a very large number of objects, or the database needs defragmenting.
next_steps:
  - text: Check the etcd pods.
    command: oc get pods -n openshift-etcd -o wide
  - text: In the etcdctl container of one, run etcdctl endpoint status -w table and etcdctl alarm list.
  - text: Remove the surplus objects, defragment one member at a time with the leader last, then disarm the alarm.
    risk: A member does not answer while it is defragmented; two at once lose the quorum.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/go.etcd.io/etcd/api/v3/v3rpc/rpctypes/error.go
examples:
  fires:
    - cause: Etcd/cluster
      message: 'rpc error: code = ResourceExhausted desc = etcdserver: mvcc: database space exceeded'
  quiet:
    - message: 'etcdserver: request timed out'
