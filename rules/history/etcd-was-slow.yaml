id: etcd-was-slow
title: An etcd member was slow
severity: warning
follows: [etcd]
confidence: medium
summary: "{subject} logged {count} slow requests in a row"
match:
  ended:
    kinds: [Pod]
    message: 'request took too long|ReadIndex response took too long'
    min_count: 300
    gap: 20s
logs:
  - in: ^(?:openshift-etcd|kube-system)/etcd-
    anchors: ["took too long"]
    pattern: 'request took too long|took too long \(\S+\) to execute'
explanation: >-
  etcd logs each request that takes over 100 ms. A few are normal. Hundreds in a row mean that its
  disk, its CPU or its peers could not keep up.
next_steps:
  - text: Look at its slow requests by member.
    command: oc logs -n openshift-etcd {name} -c etcd --tail=500
examples:
  fires:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: etcd-a, namespace: openshift-etcd}
          type: Warning
          reason: EtcdLog
          message: apply request took too long
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:01:00Z'
          count: 400
  quiet:
    - files:
        namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
          2024-01-01T11:00:00Z apply request took too long
          2024-01-01T11:00:00Z apply request took too long
