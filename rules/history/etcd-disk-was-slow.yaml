id: etcd-disk-was-slow
title: An etcd member's disk was slow
severity: warning
confidence: medium
summary: "The disk of {subject} took over a second to write, {count} times"
match:
  ended:
    kinds: [Pod]
    message: 'slow fdatasync|sync duration of'
    min_count: 4
    gap: 1m
logs:
  - in: ^(?:openshift-etcd|kube-system)/etcd-
    anchors: ["slow fdatasync", "sync duration of"]
    pattern: 'slow fdatasync|sync duration of \S+ expected less than'
explanation: >-
  etcd answers no write until it is on disk. While the leader's disk is slow, every request to the
  API server is, and leases run out.
next_steps:
  - text: Look at its slow requests by member.
    command: oc logs -n openshift-etcd {name} -c etcd --tail=500
examples:
  fires:
    - files:
        e2e-events_1.json: |
          {"items": [
          {"level": "Warning", "locator": "ns/openshift-etcd pod/etcd-a node/a", "message": "slow fdatasync", "from": "2024-01-01T11:00:00Z", "to": "2024-01-01T11:00:01Z"},
          {"level": "Warning", "locator": "ns/openshift-etcd pod/etcd-a node/a", "message": "slow fdatasync", "from": "2024-01-01T11:00:10Z", "to": "2024-01-01T11:00:11Z"},
          {"level": "Warning", "locator": "ns/openshift-etcd pod/etcd-a node/a", "message": "slow fdatasync", "from": "2024-01-01T11:00:20Z", "to": "2024-01-01T11:00:21Z"},
          {"level": "Warning", "locator": "ns/openshift-etcd pod/etcd-a node/a", "message": "slow fdatasync", "from": "2024-01-01T11:00:30Z", "to": "2024-01-01T11:00:31Z"},
          {"level": "Warning", "locator": "ns/openshift-etcd pod/etcd-a node/a", "message": "slow fdatasync", "from": "2024-01-01T11:00:40Z", "to": "2024-01-01T11:00:41Z"}
          ]}
  quiet:
    - files:
        namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
          2024-01-01T11:00:00Z slow fdatasync
