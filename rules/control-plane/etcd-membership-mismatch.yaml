id: etcd-membership-mismatch
title: An etcd member does not match the member list
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that an etcd member's data does not match the cluster's member list"
match:
  signature:
    patterns:
      - 'member [0-9a-f]+ has already been bootstrapped'
      - 'the member has been permanently removed from the cluster'
      - 'member count is unequal'
      - 'etcdserver: Peer URLs already exists'
explanation: >-
  The cluster's record of this member disagrees with the member's own data. Usually a control-plane
  node was reinstalled, or its data directory emptied, while its old entry stayed in the member
  list. Or the member was removed and starts again with its old data. The bootstrap member logs its
  removal at the end of every install, which is normal.
next_steps:
  - text: In a healthy etcd pod, run "etcdctl member list -w table" and compare it with the control-plane nodes.
    command: oc get nodes -l node-role.kubernetes.io/master -o wide
  - text: If a majority is healthy, take an etcd backup, then follow "Replacing an unhealthy etcd member" to remove the stale member and add it again.
    risk: Removing the wrong member loses quorum.
references:
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/etcdserver/server.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/etcdserver/api/rafthttp/util.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/etcdserver/api/membership/cluster.go
examples:
  fires:
    - message: '{"level":"fatal","msg":"discovery failed","error":"member 8e9e05c52164694d has already been bootstrapped"}'
  quiet:
    - message: 'added member 8e9e05c52164694d'
