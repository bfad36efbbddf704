id: watch-cache-behind
title: An API server is behind the version that a client asks for
severity: error
grace: 10m
confidence: medium
summary: "An API server is behind the version that a client asks for"
match:
  signature:
    patterns:
      - 'Too large resource version'
    general: true
explanation: >-
  The client saw a newer resourceVersion than this API server's cache has. That is brief after an API
  server restarts. If it lasts, etcd was restored from a backup while the client kept running, or one
  API server has lost its watch on etcd.
next_steps:
  - text: Check the API servers and etcd.
    command: oc get clusteroperators kube-apiserver etcd
  - text: After a restore, restart the pods that keep logging it.
    changes: true
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/storage/errors.go
examples:
  fires:
    - message: 'failed to list *v1.Pod: Timeout: Too large resource version: 2201, current: 1800'
  quiet:
    - message: 'resource version 1800'
