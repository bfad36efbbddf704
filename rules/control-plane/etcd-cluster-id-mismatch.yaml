id: etcd-cluster-id-mismatch
title: etcd members belong to different clusters
severity: error
grace: 10m
confidence: high
summary: "{subject} meets an etcd member of another cluster"
match:
  signature:
    patterns:
      - 'request cluster ID mismatch|due to cluster ID mismatch'
explanation: >-
  A member that was restored by itself, or that started on an empty data directory, forms a cluster
  of its own. It looks healthy, and refuses the others.
next_steps:
  - text: Compare the cluster IDs in the members' logs. The odd one out is at fault.
    command: oc get pods -n openshift-etcd -o wide
  - text: Compare the cluster ID that each member reports. Only a member that differs from the majority may be replaced.
references:
  - https://github.com/etcd-io/etcd/blob/main/server/etcdserver/api/rafthttp/http.go
examples:
  fires:
    - message: 'request cluster ID mismatch (got 1a2b want 3c4d)'
  quiet:
    - message: 'set the cluster ID to 1a2b'
