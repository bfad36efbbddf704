id: metallb-no-address
title: MetalLB has no address for a LoadBalancer Service
severity: error
grace: 10m
persistent: true
confidence: high
summary: "MetalLB has no address for a LoadBalancer Service"
match:
  signature:
    patterns:
      - 'Failed to allocate IP for "\S+": no available IPs'
      - 'is not allowed in config'
      - 'Failed to allocate IP for "\S+": unknown pool'
      - 'not compatible for ip assignment'
    outranks: [cloud-capacity-unavailable]
explanation: >-
  No IPAddressPool can serve the Service, so its external IP stays pending. The pool is used up, has
  autoAssign off, is limited to other namespaces or another IP family, or is not in MetalLB's namespace.
  A requested address or pool may also not exist.
next_steps:
  - text: Compare the pools with the Service's annotations and loadBalancerIP.
    command: oc get ipaddresspools -A -o yaml
  - text: Add addresses to a pool, or correct what the Service asks for.
    changes: true
references:
  - https://github.com/metallb/metallb/blob/HEAD/controller/service.go
  - https://github.com/metallb/metallb/blob/HEAD/internal/allocator/allocator.go
examples:
  fires:
    - message: 'Warning AllocationFailed Failed to allocate IP for "shop/web": no available IPs'
    - message: 'Failed to allocate IP for "shop/web": ["192.0.2.9"] is not allowed in config'
    - message: 'Failed to allocate IP for "shop/web": unknown pool "blue"'
    - message: 'pool blue not compatible for ip assignment'
  quiet:
    - message: 'Assigned IP 192.0.2.9'
