id: selector-matches-nothing
title: A Service selects no pod
severity: error
grace: 10m
confidence: high
summary: "{subject} selects {labels}, which none of its pods has"
match:
  check: selector-matches-nothing
explanation: >-
  A Service sends traffic only to the pods that carry every label of its selector. No pod does, and
  no workload would make one that does.
next_steps:
  - text: Compare the selector with the labels of the pods.
    command: oc get pods -n {namespace} --show-labels
  - text: Correct the selector, or the labels in the pod template.
    changes: true
examples:
  fires:
    - cause: Service/shop/web
      objects:
        - kind: APIService
          metadata: {name: v1.shop.example.com}
          spec: {service: {namespace: shop, name: web}}
          status:
            conditions:
              - {type: Available, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'no addresses'}
        - kind: Service
          metadata: {name: web, namespace: shop}
          spec: {selector: {app: wbe}, ports: [{port: 443, targetPort: 8443}]}
        - kind: Pod
          metadata: {name: web-1, namespace: shop, labels: {app: web}}
          spec: {containers: [{name: web, ports: [{containerPort: 8443}]}]}
          status: {phase: Running, podIP: 10.0.0.7, conditions: [{type: Ready, status: 'True'}]}
  quiet:
    - objects:
        - kind: APIService
          metadata: {name: v1.shop.example.com}
          spec: {service: {namespace: shop, name: web}}
          status:
            conditions:
              - {type: Available, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'no addresses'}
        - kind: Service
          metadata: {name: web, namespace: shop}
          spec: {selector: {app: web}, ports: [{port: 443, targetPort: 8443}]}
        - kind: Pod
          metadata: {name: web-1, namespace: shop, labels: {app: web}}
          spec: {containers: [{name: web, ports: [{containerPort: 8443}]}]}
          status: {phase: Running, podIP: 10.0.0.7, conditions: [{type: Ready, status: 'True'}]}
    - objects:
        - kind: APIService
          metadata: {name: v1.shop.example.com}
          spec: {service: {namespace: shop, name: web}}
          status:
            conditions:
              - {type: Available, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Service
          metadata: {name: web, namespace: shop}
          spec: {selector: {app: wbe}, ports: [{port: 443, targetPort: 8443}]}
        - kind: Pod
          metadata: {name: web-1, namespace: shop, labels: {app: web}}
          spec: {containers: [{name: web, ports: [{containerPort: 8443}]}]}
          status: {phase: Running, podIP: 10.0.0.7, conditions: [{type: Ready, status: 'True'}]}
