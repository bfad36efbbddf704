id: backend-disrupted
title: A probed backend did not answer
severity: warning
confidence: low
summary: "The backend {name} did not answer"
match:
  ended:
    kinds: [Host]
    event: '^DisruptionBegan$'
    lasts: 5s
    gap: 10s
explanation: >-
  openshift-tests calls the cluster's APIs and routes every second. An outage of one is a symptom of
  whatever serves it, or of the network on the way there.
next_steps:
  - text: See which other backends fell at the same moment.
examples:
  fires:
    - files:
        e2e-events_1.json: |
          {"items": [
          {"level": "Error", "locator": "disruption/kube-api connection/new", "message": "reason/DisruptionBegan disruption/kube-api stopped responding", "from": "2024-01-01T11:00:00Z", "to": "2024-01-01T11:00:30Z"}
          ]}
  quiet:
    - files:
        e2e-events_1.json: |
          {"items": [
          {"level": "Error", "locator": "disruption/kube-api connection/new", "message": "reason/DisruptionBegan disruption/kube-api stopped responding", "from": "2024-01-01T11:00:00Z", "to": "2024-01-01T11:00:01Z"}
          ]}
