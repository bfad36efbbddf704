id: clocks-differed
title: The control plane's clocks differed
severity: warning
confidence: medium
summary: "{subject} found that the clock of a peer differed from its own"
match:
  ended: {min_count: 3}
logs:
  - in: ^(?:openshift-etcd|kube-system)/etcd-
    anchors: ["high clock drift", "clock difference against"]
    pattern: 'prober found high clock drift|the clock difference against peer'
explanation: >-
  Tokens, certificates and leases are judged by the clock, so a node whose time is off refuses or is
  refused.
next_steps:
  - text: Check that chronyd reaches its time servers on each control-plane node.
examples:
  fires:
    - cause: Pod/openshift-etcd/etcd-a
      objects: [{kind: Node, metadata: {name: a}}]
      files:
        namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
          2024-01-01T11:00:00Z prober found high clock drift
          2024-01-01T11:00:30Z prober found high clock drift
          2024-01-01T11:01:00Z prober found high clock drift
  quiet:
    - objects: [{kind: Node, metadata: {name: a}}]
      files:
        namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
          2024-01-01T11:00:00Z prober found high clock drift
