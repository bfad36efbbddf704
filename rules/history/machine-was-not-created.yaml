id: machine-was-not-created
title: A machine could not be created
severity: warning
confidence: medium
summary: "The cloud did not create {subject}"
match:
  ended:
    kinds: [Machine]
    event: '^FailedCreate$'
    lasts: 1m
explanation: >-
  The machine controller kept asking for an instance, and the cluster was a node short meanwhile.
  The event has the cloud's own error.
next_steps:
  - text: Read its events from that time.
    command: oc get events -n {namespace}
examples:
  fires:
    - cause: Machine/openshift-machine-api/a
      objects:
        - kind: Event
          involvedObject: {kind: Machine, name: a, namespace: openshift-machine-api}
          type: Warning
          reason: FailedCreate
          message: 'a: reconciler failed to Create machine: failed to launch instance'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:06:00Z'
          count: 9
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Machine, name: a, namespace: openshift-machine-api}
          type: Warning
          reason: FailedCreate
          message: 'a: reconciler failed to Create machine: failed to launch instance'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
          count: 1
