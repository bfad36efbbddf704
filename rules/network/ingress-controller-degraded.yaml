id: ingress-controller-degraded
title: An ingress controller is degraded
severity: error
reported: when-linked
confidence: low
summary: "{subject} is degraded"
match:
  object:
    kinds: [IngressController]
    conditions:
      - {type: CanaryChecksSucceeding, status: "False"}
      - {type: Available, status: "False"}
      - {type: Degraded, status: "True"}
explanation: >-
  Its routers, load balancer, DNS record or canary route is failing. Authentication and the console
  are reached through the default one.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
examples:
  fires:
    - cause: IngressController/openshift-ingress-operator/default
      objects:
        - kind: IngressController
          metadata: {name: default, namespace: openshift-ingress-operator}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: ClusterOperator
          metadata: {name: ingress}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: IngressController
          metadata: {name: default, namespace: openshift-ingress-operator}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
