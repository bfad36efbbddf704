id: watch-expired
title: A watch is restarted from a newer version
severity: note
confidence: medium
summary: "This message is harmless by itself: a watch expired, and the client lists the objects again"
match:
  signature:
    patterns:
      - '(?:ended with|watch chan error)[^\n]*(?:too old resource version|resourceVersion for the provided watch is too old|required revision has been compacted)'
      - '^(?:Expired: )?too old resource version: \d+'
      - 'Unexpected EOF during watch stream event decoding'
    harmless: true
explanation: >-
  The API server and etcd keep only a short history of changes. A watch that asks for an older point
  is ended, and the client lists the objects again and goes on. It matters only for a program that
  exits or stops watching after it.
next_steps:
  - text: If a controller really misses changes, read the other errors in its log.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/storage/cacher/watch_cache.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/storage/etcd3/watcher.go
examples:
  fires:
    - message: 'reflector.go:324] watch of *v1.ConfigMap ended with: too old resource version: 15234 (16801)'
    - message: 'watch chan error: etcdserver: mvcc: required revision has been compacted'
  quiet:
    - message: 'failed to list *v1.ConfigMap: Unauthorized'
