id: pod-failed
title: A pod has failed for good
severity: warning
reported: when-linked
confidence: low
summary: "{subject} has failed"
match:
  check: pod-failed
explanation: >-
  The pod ended with an error and is not restarted. Failed pods are often leftovers, so this counts
  only when its operator went red at about the same time.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: Read its log.
    command: oc logs {name} -n {namespace} --all-containers
examples:
  fires:
    - cause: Pod/openshift-dns/setup
      objects:
        - kind: Pod
          metadata: {name: setup, namespace: openshift-dns}
          status:
            phase: Failed
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: setup, namespace: openshift-dns}
          status:
            phase: Failed
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
