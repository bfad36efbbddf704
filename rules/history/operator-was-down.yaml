id: operator-was-down
title: An operator was unavailable or degraded
severity: warning
confidence: low
summary: "{subject} was {state}"
match:
  check: operator-was-down
explanation: >-
  Its conditions have cleared since. The message is the one that it gave at the start.
next_steps:
  - text: Read the operator's status now.
    command: oc get clusteroperator {name}
examples:
  fires:
    - objects:
        - kind: Event
          involvedObject: {kind: Deployment, name: dns-operator, namespace: openshift-dns-operator}
          type: Normal
          reason: OperatorStatusChanged
          message: 'Status for clusteroperator/dns changed: Degraded changed from False to True ("no pods")'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
        - kind: Event
          involvedObject: {kind: Deployment, name: dns-operator, namespace: openshift-dns-operator}
          type: Normal
          reason: OperatorStatusChanged
          message: 'Status for clusteroperator/dns changed: Degraded changed from True to False ("All is well")'
          firstTimestamp: '2024-01-01T11:05:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Deployment, name: dns-operator, namespace: openshift-dns-operator}
          type: Normal
          reason: OperatorStatusChanged
          message: 'Status for clusteroperator/dns changed: Degraded changed from False to True ("no pods")'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
