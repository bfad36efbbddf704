id: grpc-connection-chatter
title: gRPC logs its connection handling
severity: note
confidence: medium
summary: "This message is harmless by itself: gRPC reports that it opens or closes a connection"
match:
  signature:
    patterns:
      - 'ccResolverWrapper: sending (?:update|new addresses) to cc'
      - 'ClientConn switching balancer to "pick_first"|parsed scheme: "\w*"'
      - 'scheme "\w*" not registered, fallback to default scheme'
      - 'loopyWriter\.run returning\. [^\n]*transport is closing'
      - 'addrConn\.createTransport failed to connect to \{[^}]*:2379\b[^\n]*(?:operation was canceled|authentication handshake failed: context canceled)'
    harmless: true
explanation: >-
  The gRPC library logs each connection that it sets up or abandons. An API server opens many to
  etcd, also for health checks, so these lines repeat on healthy clusters. A real fault has another
  error, such as "connection refused" or "deadline exceeded".
next_steps:
  - text: If the API is slow or down, check etcd itself.
    command: oc get pods -n openshift-etcd -l app=etcd
references:
  - https://github.com/openshift/microshift/blob/main/vendor/google.golang.org/grpc/clientconn.go
# Seen in https://github.com/kubernetes/kubernetes/issues/98778
# Seen in https://github.com/kubernetes/kubernetes/issues/70411
examples:
  fires:
    - message: 'ClientConn switching balancer to "pick_first"'
    - message: 'grpc: addrConn.createTransport failed to connect to {Addr: "192.0.2.10:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp 192.0.2.10:2379: operation was canceled"'
  quiet:
    - message: 'grpc: addrConn.createTransport failed to connect to {Addr: "192.0.2.10:2379", }. Err: connect: connection refused'
