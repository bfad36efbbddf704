id: service-left-over
title: A Service is left over
severity: warning
reported: as-observation
confidence: medium
summary: "{subject} leads nowhere, and nothing seems to use it"
match:
  check: service-left-over
explanation: >-
  It is over a day old, no workload has its name or its labels, and no pod is given its address. Most
  likely its workload was removed.
next_steps:
  - text: See what it selects.
    command: oc describe {object}
examples:
  fires:
    - objects:
        - &service {kind: Service, metadata: {name: flags, namespace: shop, creationTimestamp: '2023-01-01T00:00:00Z'}, spec: {selector: {app: flags}}}
        - &endpoints {kind: Endpoints, metadata: {name: flags, namespace: shop}}
        - {kind: Pod, metadata: {name: web-0, namespace: shop}}
  quiet:
    - objects: [*service, *endpoints, {kind: Pod, metadata: {name: flags-0, namespace: shop}}]
