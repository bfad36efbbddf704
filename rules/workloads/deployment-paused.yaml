id: deployment-paused
title: A Deployment is paused in mid-rollout
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} is paused, so its new pods never start"
match:
  check: deployment-paused
explanation: >-
  A paused Deployment takes changes but does not roll them out, and never reports a missed deadline.
  Whoever waits for it waits for ever.
next_steps:
  - text: Find out who paused it and why, then resume it.
    command: oc rollout resume {object}
    risk: Every edit made during the pause is rolled out.
examples:
  fires:
    - cause: Deployment/shop/web
      objects:
        - kind: Deployment
          metadata: {name: web, namespace: shop}
          spec: {replicas: 2, paused: true}
          status:
            replicas: 2
            updatedReplicas: 2
            readyReplicas: 1
            conditions:
              - {type: Progressing, status: Unknown, lastTransitionTime: '2024-01-01T11:00:00Z', reason: DeploymentPaused}
  quiet:
    - objects:
        - kind: Deployment
          metadata: {name: web, namespace: shop}
          spec: {replicas: 2, paused: true}
          status:
            replicas: 2
            updatedReplicas: 2
            readyReplicas: 2
            conditions: []
