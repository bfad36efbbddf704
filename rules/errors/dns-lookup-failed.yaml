id: dns-lookup-failed
title: The DNS server does not answer
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot look up {target}: the DNS server fails or does not answer"
match:
  signature:
    classes: [lookup-failed]
    general: true
explanation: >-
  This is a fault of the resolver, not a missing record. The DNS server is down or cannot be
  reached, or it fails because its own upstream server does. A server at [::1]:53 or 127.0.0.1:53
  usually means that /etc/resolv.conf names none.
next_steps:
  - text: Check the nameserver lines in /etc/resolv.conf where this ran, and ask that server for the name with dig.
  - text: For a pod, check the cluster's DNS pods.
    command: oc get pods -n openshift-dns -o wide
  - text: Check that firewalls and network policies let port 53 through, for UDP and TCP. OpenShift DNS pods listen on 5353.
references:
  - https://github.com/golang/go/blob/master/src/net/net.go
examples:
  fires:
    - message: 'dial tcp: lookup db.example.com on 192.0.2.2:53: server misbehaving'
    - message: 'getaddrinfo EAI_AGAIN db.example.com'
  quiet:
    - message: 'lookup db.example.com on 192.0.2.2:53: no such host'
