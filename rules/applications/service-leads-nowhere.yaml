id: service-leads-nowhere
title: A Service leads nowhere
severity: error
grace: 10m
confidence: low
summary: "{subject} {lack}"
match:
  check: service-leads-nowhere
explanation: >-
  Calls to it are refused. This counts only where the input shows no OpenShift platform, so that the
  application is what was asked about.
next_steps:
  - text: Compare its selector and target ports with the pods.
    command: oc describe {object}
  - text: List the pods with their labels.
    command: oc get pods -n {namespace} --show-labels
  - text: Correct the Service's selector, or bring back the pods that it selects.
    changes: true
examples:
  fires:
    - cause: Service/shop/web
      objects:
        - &service {kind: Service, metadata: {name: web, namespace: shop}, spec: {selector: {app: web}}}
        - {kind: Endpoints, metadata: {name: web, namespace: shop}, subsets: []}
  quiet:
    - objects:
        - *service
        - {kind: Endpoints, metadata: {name: web, namespace: shop}, subsets: [{addresses: [{ip: 192.0.2.7}]}]}
