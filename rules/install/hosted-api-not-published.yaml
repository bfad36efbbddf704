id: hosted-api-not-published
title: A service of a hosted control plane is not published
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that a service of a hosted control plane is not published"
match:
  signature:
    patterns:
      - '\S load balancer is not provisioned[;:] '
      - 'APIServer external route \S+ .{0,200}not admitted'
      - 'service type \S+ with publishing strategy \S+ is not supported|publishing strategy is ''Route'', then hostname must be set'
    general: true
explanation: >-
  The management cluster must publish the hosted API server and its helpers, by a load balancer, route
  or node port. A load balancer takes a minute or two on a cloud. On bare metal it stays pending until
  MetalLB or the like has an address pool for it.
next_steps:
  - text: On the management cluster, look for a pending external address and read that Service's events.
    command: oc get services -A
  - text: Provide load balancer addresses, or create the HostedCluster with another strategy in spec.services.
    changes: true
references:
  - https://github.com/openshift/hypershift/blob/main/support/k8sutil/services.go
examples:
  fires:
    - message: 'kube-apiserver load balancer is not provisioned; 25m since creation.'
  quiet:
    - message: 'The load balancer is provisioned'
