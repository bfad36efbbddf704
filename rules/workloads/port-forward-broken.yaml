id: port-forward-broken
title: A port-forward cannot reach the pod's port
severity: error
grace: 10m
confidence: medium
summary: "A port-forward cannot reach the pod's port"
match:
  signature:
    patterns:
      - 'error forwarding port \d+ to pod'
      - 'lost connection to pod'
    general: true
explanation: >-
  The forward connects to localhost inside the pod. Nothing listens there on that port, the pod
  restarted, or an idle timeout on a load balancer closed the stream.
next_steps:
  - text: Check the pod's restarts, and the port and address that its process listens on.
  - text: Forward to the right container port, and start the forward again.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/HEAD/vendor/k8s.io/cri-streaming/pkg/streaming/portforward/httpstream.go
  - https://github.com/kubernetes/client-go/blob/master/tools/portforward/portforward.go
examples:
  fires:
    - message: 'an error occurred forwarding 8080 -> 80: error forwarding port 80 to pod 1a2b, uid : exit status 1'
    - message: 'error: lost connection to pod'
  quiet:
    - message: 'Forwarding from 127.0.0.1:8080 -> 80'
