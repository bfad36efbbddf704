id: search-line-shortened
title: A pod's DNS search list was shortened
severity: note
confidence: medium
summary: "This message is harmless by itself: some of the node's search domains are left out of the pod"
match:
  signature:
    patterns:
      - 'Search Line limits were exceeded'
    harmless: true
explanation: >-
  The cluster's search domains and the node's together exceed the resolver's limit. Cluster names and
  full names still resolve. Only short names in an omitted domain do not.
next_steps:
  - text: If a short name does not resolve, use the full name or shorten the node's search list.
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/kubelet/network/dns/dns.go
examples:
  fires:
    - message: 'Search Line limits were exceeded, some search paths have been omitted'
  quiet:
    - message: 'lookup failed'
