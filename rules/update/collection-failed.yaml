id: collection-failed
title: The collection itself failed
severity: note
reported: as-observation
summary: "The collector could not gather the cluster"
match:
  check: collection-failed
explanation: >-
  must-gather runs a pod in the cluster. When that pod cannot be scheduled, pulled or reached,
  little or nothing is collected, and the reason is often the fault itself.
next_steps:
  - text: Collect from the client instead, which needs no pod.
    command: oc adm inspect clusterversion,clusteroperators,nodes
examples:
  fires:
    - files:
        must-gather.logs: |
          [must-gather      ] OUT gather did not start: timed out waiting for the condition
  quiet:
    - files:
        must-gather.logs: |
          [must-gather      ] OUT namespace created
