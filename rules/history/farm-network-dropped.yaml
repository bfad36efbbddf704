id: farm-network-dropped
title: The build farm lost its network
severity: warning
confidence: medium
summary: "The build farm, where the tests run, lost its own network"
match:
  ended:
    kinds: [Host]
    event: '^DisruptionBegan$'
    message: ci-cluster-network-liveness
    lasts: 4s
    gap: 10s
explanation: >-
  This probe calls a server outside the tested cluster. When it fails together with the others, the
  fault lies with the cluster that runs the test pod.
next_steps:
  - text: Run the job again. If it recurs, tell the team that runs the build farm.
examples:
  fires:
    - files:
        e2e-events_1.json: |
          {"items": [
          {"level": "Error", "locator": "disruption/ci-cluster-network-liveness connection/new", "message": "reason/DisruptionBegan disruption/ci-cluster-network-liveness stopped responding", "from": "2024-01-01T11:00:00Z", "to": "2024-01-01T11:00:30Z"}
          ]}
  quiet:
    - files:
        e2e-events_1.json: |
          {"items": [
          {"level": "Error", "locator": "disruption/kube-api connection/new", "message": "reason/DisruptionBegan disruption/kube-api stopped responding", "from": "2024-01-01T11:00:00Z", "to": "2024-01-01T11:00:30Z"}
          ]}
