id: policy-forbids
title: A policy forbids what is needed
severity: error
grace: 10m
confidence: high
summary: "{subject} does not allow {forbidden}, on which {victim} fails"
match:
  check: policy-forbids
explanation: >-
  A policy covers the victim or what it calls. Once any NetworkPolicy selects a pod, only the
  traffic that some policy allows gets through, and the rest is dropped without an answer. An egress
  firewall or an AdminNetworkPolicy drops in the same way, and a LimitRange refuses the pod.
next_steps:
  - text: Look at it.
    command: oc get {object} -o yaml
  - text: If its owner agrees that {victim} should be allowed, add a rule for just that. Do not delete the policy.
    risk: It widens what is allowed.
examples:
  fires:
    - cause: NetworkPolicy/shop/closed
      objects:
        - kind: APIService
          metadata: {name: v1.shop.example.com}
          spec: {service: {namespace: shop, name: web}}
          status:
            conditions:
              - {type: Available, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'dial tcp 10.0.0.7:8443: i/o timeout'}
        - kind: Service
          metadata: {name: web, namespace: shop}
          spec: {selector: {app: web}, ports: [{port: 443, targetPort: 8443}]}
        - kind: Pod
          metadata: {name: web-1, namespace: shop, labels: {app: web}}
          spec: {containers: [{name: web, ports: [{containerPort: 8443}]}]}
          status: {phase: Running, podIP: 10.0.0.7, conditions: [{type: Ready, status: 'True'}]}
        - kind: NetworkPolicy
          metadata: {name: closed, namespace: shop}
          spec: {podSelector: {}, policyTypes: [Ingress]}
  quiet:
    - objects:
        - kind: APIService
          metadata: {name: v1.shop.example.com}
          spec: {service: {namespace: shop, name: web}}
          status:
            conditions:
              - {type: Available, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'dial tcp 10.0.0.7:8443: i/o timeout'}
        - kind: Service
          metadata: {name: web, namespace: shop}
          spec: {selector: {app: web}, ports: [{port: 443, targetPort: 8443}]}
        - kind: Pod
          metadata: {name: web-1, namespace: shop, labels: {app: web}}
          spec: {containers: [{name: web, ports: [{containerPort: 8443}]}]}
          status: {phase: Running, podIP: 10.0.0.7, conditions: [{type: Ready, status: 'True'}]}
        - kind: NetworkPolicy
          metadata: {name: closed, namespace: shop}
          spec: {podSelector: {}, policyTypes: [Ingress], ingress: [{ports: [{port: 8443}]}]}
