id: etcd-leader-unstable
title: etcd keeps electing a leader
severity: warning
grace: 10m
confidence: medium
summary: "{subject} reports that etcd lost or changed its leader"
match:
  signature:
    patterns:
      - 'Detected leader change increase of'
      - '[0-9a-f]{8,16} is starting a new election at term'
      - '[0-9a-f]{8,16} lost leader [0-9a-f]+ at term'
      - 'failed to publish local member to cluster through raft'
    general: true
explanation: >-
  A member heard no heartbeat from the leader in time, or cannot join a majority. One election is
  normal when a control-plane node restarts. Repeated elections come from slow disks, starved CPU or
  network latency between members. Elections that never end mean that most members are down or
  unreachable on port 2380, so there is no quorum.
next_steps:
  - text: See which members run.
    command: oc get pods -n openshift-etcd -l app=etcd -o wide
  - text: If the API is down, run "sudo crictl ps -a --name etcd" on each control-plane node, and read the logs for slow disk syncs and unreachable peers.
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/metriccontroller/fsync_controller.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/raft/raft.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/etcdserver/server.go
examples:
  fires:
    - message: 'raft2024/01/01 11:50:00 INFO: 8e9e05c52164694d is starting a new election at term 412'
    - message: 'Detected leader change increase of 3.3 over 5 minutes on "None"; disk metrics are: etcd-master-0=0.21'
  quiet:
    - message: '8e9e05c52164694d became leader at term 2'
