id: etcd-peer-unreachable
title: An etcd member cannot reach a peer
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that one etcd member cannot reach another"
match:
  signature:
    patterns:
      - 'prober detected unhealthy status'
      - 'health check for peer [0-9a-f]+ could not connect'
      - 'failed to reach the peer URL|cannot fetch cluster info from peer urls'
      - 'lost (?:the )?TCP streaming connection with (?:remote )?peer'
      - 'dropped internal Raft message since sending buffer is full'
    general: true
explanation: >-
  etcd members talk to each other on port 2380, and this connection fails. It is expected while a
  control-plane node reboots or etcd rolls out. If it lasts, the other member or its node is down, a
  firewall blocks the port, the node's address changed, or a replaced node is still in the member
  list. The error in the same line tells which.
next_steps:
  - text: Find the peer's node, and see whether etcd runs there.
    command: oc get pods -n openshift-etcd -l app=etcd -o wide
  - text: In a healthy etcd pod, run "etcdctl member list -w table" and compare the peer addresses with those of the nodes.
references:
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/etcdserver/api/rafthttp/probing_status.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/etcdserver/cluster_util.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/etcdserver/api/rafthttp/stream.go
examples:
  fires:
    - message: '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"8e9e05c52164694d","error":"dial tcp 192.0.2.11:2380: connect: connection refused"}'
  quiet:
    - message: 'established TCP streaming connection with remote peer'
