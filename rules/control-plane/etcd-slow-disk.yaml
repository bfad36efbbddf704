id: etcd-slow-disk
title: etcd's disk is too slow
severity: warning
persistent: true
confidence: high
before_update: risk
summary: "The disk under {subject} is too slow for etcd"
match:
  episode: {min_count: 6}
logs:
  - in: ^(?:openshift-etcd|kube-system)/etcd-
    anchors: ["slow fdatasync", "sync duration of"]
    pattern: 'slow fdatasync|sync duration of \S+ expected less than'
  - in: ^(?:openshift-etcd|kube-system)/etcd-
    anchors: ["send out heartbeat"]
    pattern: 'failed to send out heartbeat on time'
explanation: >-
  etcd must sync every write, and needs 99% of syncs to take under 10 ms. When they take seconds,
  leaders change and API requests time out, so failures appear all over the cluster. Late heartbeats
  alone can also mean a starved CPU or a slow network.
next_steps:
  - text: See how often it happens.
    command: oc logs {name} -n {namespace} --all-containers --since=1h
  - text: Give the control-plane nodes faster or dedicated disks. Restarting the victims does not help.
    changes: true
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/wal/wal.go
  - https://github.com/etcd-io/etcd/blob/release-3.4/Documentation/faq.md
examples:
  fires:
    - cause: Pod/openshift-etcd/etcd-master-0
      files:
        namespaces/openshift-etcd/pods/etcd-master-0/etcd/etcd/logs/current.log: |
          2024-01-01T11:54:00Z {"level":"warn","msg":"slow fdatasync"}
          2024-01-01T11:55:00Z {"level":"warn","msg":"slow fdatasync"}
          2024-01-01T11:56:00Z {"level":"warn","msg":"slow fdatasync"}
          2024-01-01T11:57:00Z {"level":"warn","msg":"slow fdatasync"}
          2024-01-01T11:58:00Z {"level":"warn","msg":"slow fdatasync"}
          2024-01-01T11:59:00Z {"level":"warn","msg":"slow fdatasync"}
  quiet:
    - files:
        namespaces/openshift-etcd/pods/etcd-master-0/etcd/etcd/logs/current.log: |
          2024-01-01T11:59:00Z {"level":"warn","msg":"slow fdatasync"}
