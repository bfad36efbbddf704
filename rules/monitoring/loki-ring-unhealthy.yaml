id: loki-ring-unhealthy
title: Loki has too few healthy ingesters
severity: error
grace: 10m
confidence: medium
summary: "Loki has too few healthy ingesters"
match:
  signature:
    patterns:
      - 'too many unhealthy instances in the ring'
    general: true
explanation: >-
  Writes and queries need enough ingesters in Loki's ring. They are down, killed for memory or replaying
  their log, the pods cannot reach each other, or a dead member is still listed.
next_steps:
  - text: Check the ingester pods and their volumes.
    command: oc get pods -A -l app.kubernetes.io/component=ingester
references:
  - https://github.com/grafana/loki/blob/main/docs/sources/operations/troubleshooting/troubleshoot-operations.md
examples:
  fires:
    - message: 'too many unhealthy instances in the ring'
  quiet:
    - message: 'instance added to the ring'
