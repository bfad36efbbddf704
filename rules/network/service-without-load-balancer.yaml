id: service-without-load-balancer
title: A Service gets no load balancer
severity: error
grace: 10m
summary: "The cloud makes no load balancer for {subject}"
match:
  object:
    kinds: [Service]
    fields: {spec.type: ^LoadBalancer$, status.loadBalancer.ingress: null}
    event: LoadBalancerFailed$
explanation: >-
  The cloud controller keeps failing to create it, so the Service has no outside address.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: Lift what the provider's error names, such as a quota, a permission or a subnet's tags.
    changes: true
examples:
  fires:
    - cause: Service/openshift-ingress/router-default
      objects:
        - kind: Service
          metadata: {name: router-default, namespace: openshift-ingress}
          spec: {type: LoadBalancer}
        - kind: Event
          involvedObject: {kind: Service, name: router-default, namespace: openshift-ingress}
          type: Warning
          reason: SyncLoadBalancerFailed
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:58:00Z'
          message: the cloud said no
  quiet:
    - objects:
        - kind: Service
          metadata: {name: router-default, namespace: openshift-ingress}
          spec: {type: LoadBalancer}
