id: openapi-aggregation-slow
title: The API server took a while to merge its OpenAPI documents
severity: note
confidence: medium
summary: "This message is harmless by itself: it is a timing note of the API server"
match:
  signature:
    patterns:
      - 'slow openapi aggregation of'
    harmless: true
explanation: >-
  Merging the schemas takes longer with many CRDs. Requests are served meanwhile.
next_steps:
  - text: If the API is slow, check the control plane's CPU and etcd's latency.
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/controller/openapi/controller.go
examples:
  fires:
    - message: 'slow openapi aggregation of "widgets.example.com": 1.2s'
  quiet:
    - message: 'failed to download OpenAPI spec'
