id: request-too-large
title: A request is too large
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} sends more than the server accepts"
match:
  signature:
    classes: [too-large]
    general: true
explanation: >-
  The object or message is over a size limit. etcd takes about 1.5 MiB for an object, a ConfigMap or
  Secret 1 MiB, and annotations 256 KiB, which the copy that client-side apply keeps can exceed. A
  proxy may have a limit of its own.
next_steps:
  - text: "Find what makes it large. For \"metadata.annotations: Too long\", use oc apply --server-side."
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
examples:
  fires:
    - message: 'etcdserver: request is too large'
  quiet:
    - message: 'etcdserver: request timed out'
