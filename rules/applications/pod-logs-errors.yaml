id: pod-logs-errors
title: An application keeps logging an error
severity: warning
reported: when-alone
confidence: low
summary: "{workload} is ready, but keeps logging an error"
match:
  check: pod-logs-errors
explanation: >-
  Its probes pass, and the same error is still being repeated where its log ends. This counts only
  where the input shows no OpenShift platform, so that the application is what was asked about.
next_steps:
  - text: Read the error in its context.
    command: oc logs {object} --tail=200
examples:
  fires:
    - cause: Pod/shop/web-0
      objects:
        - &ready {kind: Pod, metadata: {name: web-0, namespace: shop}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}
      files:
        shop/web-0/logs.txt: |
          ERROR the basket is lost
          ERROR the basket is lost
          ERROR the basket is lost
  quiet:
    - objects: [*ready]
      files:
        shop/web-0/logs.txt: |
          ERROR the basket is lost
