id: health-check-startup-timeout
title: A MachineHealthCheck gives a new machine too little time
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so it deletes a machine that takes longer to become a node"
match:
  setting:
    kind: MachineHealthCheck
    at: [spec.nodeStartupTimeout]
    is: '^(?:[1-9]\d?s|1\d\ds|[1-3]m(?:\d+s)?)$'
    when: '.'
explanation: >-
  A machine needs several minutes to boot, pull its images and join. It is replaced before that,
  again and again.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: MachineHealthCheck/openshift-machine-api/workers
      objects:
        - kind: Machine
          metadata: {name: worker-a, namespace: openshift-machine-api, creationTimestamp: '2024-01-01T11:00:00Z'}
          status: {phase: Failed, errorMessage: Can't find created instance.}
        - kind: MachineHealthCheck
          metadata: {name: workers, namespace: openshift-machine-api}
          spec: {nodeStartupTimeout: 1m}
    - cause: MachineHealthCheck/openshift-machine-api/workers
      objects:
        - kind: Machine
          metadata: {name: worker-d, namespace: openshift-machine-api, creationTimestamp: '2024-01-01T11:59:00Z'}
          status: {phase: Provisioned}
        - {kind: Event, involvedObject: {kind: Machine, name: worker-a}, reason: MachineDeleted, message: remediated, lastTimestamp: '2024-01-01T11:30:00Z'}
        - {kind: Event, involvedObject: {kind: Machine, name: worker-b}, reason: MachineDeleted, message: remediated, lastTimestamp: '2024-01-01T11:45:00Z'}
        - {kind: Event, involvedObject: {kind: Machine, name: worker-c}, reason: MachineDeleted, message: remediated, lastTimestamp: '2024-01-01T11:59:00Z'}
        - kind: MachineHealthCheck
          metadata: {name: workers, namespace: openshift-machine-api}
          spec: {nodeStartupTimeout: 2m}
  quiet:
    - objects:
        - kind: Machine
          metadata: {name: worker-a, namespace: openshift-machine-api, creationTimestamp: '2024-01-01T11:00:00Z'}
          status: {phase: Failed, errorMessage: Can't find created instance.}
        - {kind: MachineHealthCheck, metadata: {name: workers, namespace: openshift-machine-api}}
