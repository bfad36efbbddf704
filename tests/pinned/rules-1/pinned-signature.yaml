id: pinned-signature
title: A licence has lapsed
severity: warning
confidence: high
summary: "{subject} has lapsed"
match:
  signature:
    patterns: ['licence (?P<licence>\S+) has lapsed']
    on: [Pod]
    blame: {kind: Secret, namespace: "{namespace}", name: "{licence}"}
    follows: [etcd, Node]
    shared: "{licence}"
explanation: It must be renewed.
examples:
  fires: [{message: licence gold has lapsed, kind: Pod}]
  quiet: [{message: licence gold has lapsed, kind: Node}]
