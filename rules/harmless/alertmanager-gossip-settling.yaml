id: alertmanager-gossip-settling
title: Alertmanager waits for its peers
severity: note
confidence: medium
summary: "This message is harmless by itself: Alertmanager waits a few seconds for its peers after it starts"
match:
  signature:
    patterns:
      - 'msg="gossip not settled"'
    harmless: true
explanation: >-
  Each replica checks a few times that the number of peers is stable before it sends notifications.
  "gossip settled" follows. Duplicate notifications would mean that the replicas cannot reach each
  other on port 9094.
next_steps:
  - text: If notifications arrive twice, check both replicas.
    command: oc get pods -n openshift-monitoring -l app.kubernetes.io/name=alertmanager
references:
  - https://github.com/prometheus/alertmanager/blob/main/cluster/cluster.go
examples:
  fires:
    - message: 'level=info component=cluster msg="gossip not settled" polls=0 before=0 now=2 elapsed=2.0s'
  quiet:
    - message: 'level=warn component=cluster msg="failed to join cluster"'
