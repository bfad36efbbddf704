id: control-plane-clocks-differ
title: The control plane's clocks differ
severity: warning
summary: "{subject} finds that a peer's clock is more than a second off"
match:
  episode: {min_count: 3}
logs:
  - in: ^(?:openshift-etcd|kube-system)/etcd-
    anchors: ["high clock drift", "clock difference against"]
    pattern: 'prober found high clock drift|the clock difference against peer'
explanation: >-
  etcd members compare clocks. A difference breaks leases, and makes fresh certificates look not yet
  valid.
next_steps:
  - text: Check time synchronisation on each control-plane node.
    command: oc debug node/{node} -- chroot /host chronyc tracking
  - text: List those nodes.
    command: oc get nodes -l node-role.kubernetes.io/master
  - text: Make a time server reachable from every control-plane node.
    changes: true
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/api/rafthttp/probing_status.go
examples:
  fires:
    - cause: Pod/openshift-etcd/etcd-master-0
      files:
        namespaces/openshift-etcd/pods/etcd-master-0/etcd/etcd/logs/current.log: |
          2024-01-01T11:57:00Z {"level":"warn","msg":"prober found high clock drift"}
          2024-01-01T11:58:00Z {"level":"warn","msg":"prober found high clock drift"}
          2024-01-01T11:59:00Z {"level":"warn","msg":"prober found high clock drift"}
  quiet:
    - files:
        namespaces/openshift-etcd/pods/etcd-master-0/etcd/etcd/logs/current.log: |
          2024-01-01T10:57:00Z {"level":"warn","msg":"prober found high clock drift"}
          2024-01-01T10:58:00Z {"level":"warn","msg":"prober found high clock drift"}
          2024-01-01T10:59:00Z {"level":"warn","msg":"prober found high clock drift"}
