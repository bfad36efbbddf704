id: node-pool-failing
title: A hosted cluster's nodes are not ready
severity: error
grace: 30m
confidence: low
summary: "{subject} reports trouble in its condition {condition}"
match:
  object:
    kinds: [NodePool]
    fields: {metadata.deletionTimestamp: null, spec.clusterName: .}
    conditions:
      - {type: ValidReleaseImage, status: "False"}
      - {type: ValidMachineConfig, status: "False"}
      - {type: ValidPlatformImage, status: "False"}
      - {type: ValidGeneratedPayload, status: "False"}
      - {type: AllMachinesReady, status: "False"}
      - {type: ReachedIgnitionEndpoint, status: "False"}
      - {type: AllNodesHealthy, status: "False"}
      - {type: Ready, status: "False"}
explanation: >-
  A NodePool makes the machines of a hosted cluster through Cluster API. They boot from the ignition
  server in the control plane, and then join the guest.
next_steps:
  - text: Read all its conditions.
    command: oc describe nodepools.hypershift.openshift.io {name} -n {namespace}
references:
  - https://github.com/openshift/hypershift/blob/main/support/conditions/conditions.go
examples:
  fires:
    - objects:
        - kind: NodePool
          metadata: {name: demo, namespace: clusters}
          spec: {clusterName: demo}
          status:
            conditions:
              - type: Ready
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: Minimum availability requires 2 replicas, current 0 available
  quiet:
    - objects:
        - kind: NodePool
          metadata: {name: demo, namespace: clusters}
          spec: {clusterName: demo}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: ''}
              - {type: AutoscalingEnabled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: ''}
