id: cluster-dns-failing
title: Cluster DNS does not answer
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot look up names: cluster DNS does not answer"
match:
  signature:
    patterns:
      - 'lookup \S+ on (?:\d+\.\d+\.\d+\.10|\[[0-9a-f:]+::a\]):53: (?:(?:read|write|dial) (?:udp|tcp) |server misbehaving)'
    follows: [dns, network]
    shared: cluster
    outranks: [apps-route-unreachable, api-server-unreachable, cloud-api-unreachable]
explanation: >-
  Queries to the cluster's DNS service time out, are refused or fail. The DNS pods are down, the
  pod network does not reach them, or the servers that they forward to do not answer.
next_steps:
  - text: Check the DNS pods.
    command: oc get pods -n openshift-dns -o wide
  - text: Look for errors from upstream servers.
    command: oc logs -n openshift-dns -l dns.operator.openshift.io/daemonset-dns=default -c dns --tail=50 --prefix
  - text: Restore the DNS pods, or correct the upstream servers that they forward to.
    changes: true
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/libs/endpointaccessible/endpoint_accessible_controller.go
examples:
  fires:
    - message: 'Get "https://oauth-openshift.apps.demo.example.com/healthz": dial tcp: lookup oauth-openshift.apps.demo.example.com on 172.30.0.10:53: read udp 10.129.0.22:47395->172.30.0.10:53: i/o timeout'
    - kind: Pod
      message: 'dial tcp: lookup db.shop.svc on [fd02::a]:53: server misbehaving'
  quiet:
    - message: 'dial tcp: lookup db.example.com on 172.30.0.10:53: no such host'
