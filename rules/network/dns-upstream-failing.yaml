id: dns-upstream-failing
title: CoreDNS gets no answer from its upstream server
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot resolve outside names because the upstream DNS server does not answer"
match:
  signature:
    patterns:
      - 'plugin/errors: \d+ \S+ \w+: (?:(?:read|dial|write) (?:udp|tcp) |no healthy proxies|concurrent queries exceeded)'
      - 'unreachable backend: (?:read|dial) (?:udp|tcp) '
    general: true
explanation: >-
  CoreDNS forwards names outside the cluster to the servers in the node's /etc/resolv.conf, or to
  those set in the DNS operator. The server at the end of the message did not answer. It is down or
  overloaded, a firewall blocks port 53, or pods on that node cannot reach outside addresses. A few
  timeouts among many queries do little harm.
next_steps:
  - text: Query that server with dig from the node and from a pod, over UDP and TCP.
  - text: Check the forwarders.
    command: oc get dns.operator.openshift.io default -o yaml
references:
  - https://github.com/coredns/coredns/blob/master/plugin/forward/forward.go
# Seen in https://github.com/coredns/coredns/issues/5179
examples:
  fires:
    - message: '[ERROR] plugin/errors: 2 www.example.com. A: read udp 192.0.2.40:43512->192.0.2.53:53: i/o timeout'
  quiet:
    - message: '[INFO] plugin/reload: Running configuration SHA512 = 1a2b'
