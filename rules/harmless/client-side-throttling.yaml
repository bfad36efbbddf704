id: client-side-throttling
title: A client limits its own request rate
severity: note
confidence: medium
summary: "This message is harmless by itself: the client slows its own requests down"
match:
  signature:
    patterns:
      - 'due to client-side throttling, not priority and fairness'
      - 'Waited before sending request[^\n]*client-side throttling'
      - 'Throttling request took \d'
    harmless: true
explanation: >-
  The Kubernetes client library delayed a request to stay within its own rate limit. The API server
  refused nothing. It is common when oc discovers the APIs of a cluster with many CRDs. It matters
  only if a controller waits so long, all the time, that it falls behind.
next_steps:
  - text: If oc is slow, use a current version and check that it can write to ~/.kube/cache.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/client-go/rest/request.go
examples:
  fires:
    - message: 'I0101 11:50:00.000000 1 request.go:697] Waited for 1.19s due to client-side throttling, not priority and fairness, request: GET:https://api.example.com:6443/apis/apps/v1?timeout=32s'
  quiet:
    - message: 'the server has received too many requests and has asked us to try again later'
