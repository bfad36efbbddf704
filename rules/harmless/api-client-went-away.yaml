id: api-client-went-away
title: A client cancels its request
severity: note
confidence: medium
summary: "This message is harmless by itself: a client canceled its request before the answer came"
match:
  signature:
    patterns:
      - 'apiserver received an error that is not an metav1\.Status: [^\n]*(?:"context canceled"|client disconnected|http2: stream closed)'
      - 'apiserver was unable to write a (?:fallback )?JSON response: (?:http2: stream closed|client disconnected)'
      - 'failed to (?:receive watch request from|send watch (?:control )?response to) gRPC stream[^\n]*(?:context canceled|client disconnected|CANCEL)'
    harmless: true
explanation: >-
  The API server or etcd was still answering when the client closed the request. That happens
  whenever a pod stops or a watch ends. It would matter only in large numbers, together with clients
  that report timeouts.
next_steps:
  - text: If clients do time out, check etcd's latency and the load on the control-plane nodes.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/status.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/writers.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/etcdserver/api/v3rpc/watch.go
examples:
  fires:
    - message: 'apiserver received an error that is not an metav1.Status: &errors.errorString{s:"context canceled"}: context canceled'
  quiet:
    - message: 'apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0xe, desc:"etcdserver: request timed out"}'
