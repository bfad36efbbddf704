id: machine-without-node
title: A Machine has not become a node
severity: error
grace: 20m
persistent: true
follows: [CertificateSigningRequest]
summary: "{subject} has not become a node"
match:
  check: machine-without-node
explanation: >-
  In Provisioning the cloud has not made the instance. In Provisioned it exists but has not fetched
  its configuration or joined. A Failed Machine is never retried.
next_steps:
  - text: Read its status and events.
    command: oc describe machines.machine.openshift.io {name} -n {namespace}
  - text: Read the controller's log.
    command: oc logs -n {namespace} deployment/machine-api-controllers -c machine-controller --tail=100
  - text: If it is Provisioned, read the instance's console output.
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
examples:
  fires:
    - cause: Machine/openshift-machine-api/worker-a
      objects:
        - kind: Machine
          metadata: {name: worker-a, namespace: openshift-machine-api, creationTimestamp: '2024-01-01T10:00:00Z'}
          status: {phase: Failed}
    - cause: Machine/openshift-machine-api/worker-a
      objects:
        - kind: Machine
          metadata: {name: worker-a, namespace: openshift-machine-api, creationTimestamp: '2024-01-01T10:00:00Z'}
          status: {phase: Provisioned}
    - cause: Machine/openshift-machine-api/worker-a
      objects:
        - kind: Machine
          metadata: {name: worker-a, namespace: openshift-machine-api, creationTimestamp: '2024-01-01T11:45:00Z'}
          status:
            phase: Provisioning
            providerStatus: {conditions: [{type: MachineCreation, status: 'False', message: no such folder}]}
  quiet:
    - objects:
        - kind: Machine
          metadata: {name: worker-a, namespace: openshift-machine-api, creationTimestamp: '2024-01-01T10:00:00Z'}
          status: {phase: Running}
    - objects:
        - kind: Machine
          metadata: {name: worker-a, namespace: openshift-machine-api, creationTimestamp: '2024-01-01T11:55:00Z'}
          status: {phase: Provisioning}
