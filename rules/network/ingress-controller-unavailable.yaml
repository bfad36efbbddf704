id: ingress-controller-unavailable
title: An ingress controller is not available
severity: error
grace: 20m
confidence: low
summary: "{subject} is not available"
match:
  object:
    kinds: [IngressController]
    conditions: [{type: Available, status: "False"}]
explanation: >-
  Its routers, load balancer or DNS record is not ready, so its routes are not served. The ingress
  ClusterOperator reports only on the default one.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/status/controller.go
examples:
  fires:
    - cause: IngressController/openshift-ingress-operator/private
      objects:
        - kind: IngressController
          metadata: {name: private, namespace: openshift-ingress-operator}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: DNSReady=False
  quiet:
    - objects:
        - kind: IngressController
          metadata: {name: private, namespace: openshift-ingress-operator}
          status:
            conditions:
              - {type: Available, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: DNSReady=False}
