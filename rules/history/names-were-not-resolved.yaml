id: names-were-not-resolved
title: The cluster's DNS could not reach its upstream servers
severity: warning
confidence: medium
summary: "{subject} got no answer from an upstream DNS server, {count} times"
match:
  ended: {min_count: 30, lasts: 1m, gap: 2m}
logs:
  - in: ^openshift-dns/dns-
    anchors: ["plugin/errors"]
    pattern: 'plugin/errors: \d+ \S+ \w+: (?:(?:read|dial|write) (?:udp|tcp) |no healthy proxies)'
explanation: >-
  Names outside the cluster did not resolve meanwhile. A few such lines are normal.
next_steps:
  - text: See which servers it forwards to.
    command: oc get dns.operator.openshift.io default -o yaml
examples:
  fires:
    - cause: Pod/openshift-dns/dns-default-1
      objects: [{kind: Node, metadata: {name: a}}]
      files:
        namespaces/openshift-dns/pods/dns-default-1/dns/dns/logs/current.log: |
          2024-01-01T11:00:00Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:04Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:08Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:12Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:16Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:20Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:24Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:28Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:32Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:36Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:40Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:44Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:48Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:52Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:00:56Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:00Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:04Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:08Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:12Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:16Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:20Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:24Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:28Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:32Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:36Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:40Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:44Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:48Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:52Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
          2024-01-01T11:01:56Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
  quiet:
    - objects: [{kind: Node, metadata: {name: a}}]
      files:
        namespaces/openshift-dns/pods/dns-default-1/dns/dns/logs/current.log: |
          2024-01-01T11:00:00Z [ERROR] plugin/errors: 2 example.com. A: no healthy proxies
