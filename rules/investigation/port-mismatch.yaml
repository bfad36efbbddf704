id: port-mismatch
title: Two ends disagree on a port
severity: error
grace: 10m
confidence: high
summary: "{subject} {mismatch}"
match:
  check: port-mismatch
explanation: >-
  A Service, a caller or a probe names a port that the other end does not offer. A container may
  listen on a number that it does not declare, so its arguments were searched for that number too.
next_steps:
  - text: Compare the ports of both ends.
    command: oc get {object} -o yaml
  - text: Set the port of {subject} to the one that the other end uses.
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
                 message: 'dial tcp 10.0.0.7:6443: connect: connection refused'}
        - kind: Service
          metadata: {name: web, namespace: shop}
          spec: {selector: {app: web}, ports: [{port: 443, targetPort: 6443}]}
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
                 message: 'dial tcp 10.0.0.7:6443: connect: connection refused'}
        - kind: Service
          metadata: {name: web, namespace: shop}
          spec: {selector: {app: web}, ports: [{port: 443, targetPort: 8443}]}
        - kind: Pod
          metadata: {name: web-1, namespace: shop, labels: {app: web}}
          spec: {containers: [{name: web, ports: [{containerPort: 8443}]}]}
          status: {phase: Running, podIP: 10.0.0.7, conditions: [{type: Ready, status: 'True'}]}
