id: api-connection-lost
title: A connection to the API server breaks
severity: warning
grace: 10m
confidence: medium
summary: "{subject} lost an open connection, usually the one to the API server"
match:
  signature:
    patterns:
      - 'http2: client connection lost'
      - 'http2: server sent GOAWAY and closed the connection'
      - 'very short watch: '
    general: true
explanation: >-
  An open HTTP/2 connection was closed or stopped answering. Kubernetes clients reconnect by
  themselves, so one burst is expected when an API server or its node restarts. If it keeps
  happening, look for API server restarts, a load balancer or firewall with a short idle timeout,
  packet loss, or a node that freezes under load.
next_steps:
  - text: See whether the API servers restarted at that time.
    command: oc get pods -n openshift-kube-apiserver -l apiserver=true
  - text: If they did not, check the health checks and idle timeouts of the API load balancer.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/net/http2/transport.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/client-go/tools/cache/reflector.go
examples:
  fires:
    - message: 'watch of *v1.Pod ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding'
  quiet:
    - message: 'http2: connection established'
