id: node-was-saturated
title: A node's CPU or disk was at its limit
severity: warning
reported: when-linked
confidence: medium
summary: "The CPU or the disk of {subject} was at its limit"
match:
  ended:
    kinds: [Node]
    event: '^(?:HighCPUUsage|CloudMetricsExtrenuous)$'
    gap: 1m
explanation: >-
  A busy node is normal in a test run. It matters where etcd, or another pod on it, was slow at the
  same time.
next_steps:
  - text: Give the node a faster disk or more CPU, or find what loaded it.
examples:
  fires:
    - files:
        e2e-events_1.json: |
          {"items": [
          {"level": "Warning", "locator": "ns/openshift-etcd pod/etcd-a node/a", "message": "slow fdatasync", "from": "2024-01-01T11:00:00Z", "to": "2024-01-01T11:00:01Z"},
          {"level": "Warning", "locator": "ns/openshift-etcd pod/etcd-a node/a", "message": "slow fdatasync", "from": "2024-01-01T11:00:10Z", "to": "2024-01-01T11:00:11Z"},
          {"level": "Warning", "locator": "ns/openshift-etcd pod/etcd-a node/a", "message": "slow fdatasync", "from": "2024-01-01T11:00:20Z", "to": "2024-01-01T11:00:21Z"},
          {"level": "Warning", "locator": "ns/openshift-etcd pod/etcd-a node/a", "message": "slow fdatasync", "from": "2024-01-01T11:00:30Z", "to": "2024-01-01T11:00:31Z"},
          {"level": "Warning", "locator": "ns/openshift-etcd pod/etcd-a node/a", "message": "slow fdatasync", "from": "2024-01-01T11:00:40Z", "to": "2024-01-01T11:00:41Z"},
          {"level": "Warning", "locator": "node/a", "message": "reason/CloudMetricsExtrenuous Average value of 98 for metric OS Disk IOPS Consumed Percentage is over the threshold", "from": "2024-01-01T11:00:00Z", "to": "2024-01-01T11:02:00Z"}
          ]}
      cause: Node/a
  quiet:
    - files:
        e2e-events_1.json: |
          {"items": [
          {"level": "Warning", "locator": "node/a", "message": "reason/CloudMetricsExtrenuous Average value of 98 for metric OS Disk IOPS Consumed Percentage is over the threshold", "from": "2024-01-01T11:00:00Z", "to": "2024-01-01T11:02:00Z"}
          ]}
