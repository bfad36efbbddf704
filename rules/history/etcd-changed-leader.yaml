id: etcd-changed-leader
title: etcd changed its leader
severity: warning
follows: [etcd]
confidence: low
summary: "{subject} saw {count} elections of a leader"
match:
  ended:
    kinds: [Pod]
    event: '^LeaderLost$'
    min_count: 4
    gap: 2m
logs:
  - in: ^(?:openshift-etcd|kube-system)/etcd-
    anchors: ["elected leader", "changed leader from"]
    pattern: '(?:elected leader|changed leader from \w+ to) \w+ at term'
explanation: >-
  Each restart of the leader brings one election. More mean that its heartbeats came late, from a
  slow disk or network. No write succeeds during an election.
next_steps:
  - text: Look at its slow requests by member.
    command: oc logs -n openshift-etcd {name} -c etcd --tail=500
examples:
  fires:
    - files:
        namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
          2024-01-01T11:00:00Z raft.node: 1 elected leader 2 at term 7
          2024-01-01T11:00:05Z raft.node: 1 elected leader 2 at term 7
          2024-01-01T11:00:10Z raft.node: 1 changed leader from 3 to 2 at term 7
          2024-01-01T11:00:15Z raft.node: 1 elected leader 2 at term 7
  quiet:
    - files:
        namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
          2024-01-01T11:00:00Z raft.node: 1 elected leader 2 at term 7
