id: operator-cannot-progress
title: An operator keeps failing to make a change
severity: error
grace: 20m
settle: 10m
confidence: low
summary: "{subject} keeps failing to make a change"
match:
  object:
    kinds: [ClusterOperator]
    conditions: [{type: Progressing, status: "True", reason: '^Error$'}]
explanation: >-
  Some operators stay Available and not Degraded while what they ran before still runs. The change
  that they were asked for has no effect.
next_steps:
  - text: Read its conditions.
    command: oc describe {object}
references:
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/operator/status.go
examples:
  fires:
    - cause: ClusterOperator/image-registry
      objects:
        - kind: ClusterOperator
          metadata: {name: image-registry}
          status:
            conditions:
              - type: Progressing
                status: 'True'
                reason: Error
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: Unable to apply resources
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: image-registry}
          status:
            conditions:
              - type: Progressing
                status: 'True'
                reason: DeploymentNotCompleted
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: Unable to apply resources
