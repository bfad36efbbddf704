id: machine-launch-failed
title: The provider does not create a machine
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The provider refused to create {subject}"
match:
  signature:
    patterns:
      - 'error (?:launching|creating EC2|creating Openstack) instance|failed to create vm |error getting (?:AMI|blockDeviceMappings)|Machine validation failed'
    about: [Machine]
explanation: >-
  The request to create the instance failed. The rest of the message is the provider's own reason.
next_steps:
  - text: Compare spec.providerSpec with that of a working Machine.
    command: oc get machines.machine.openshift.io -n {namespace} {name} -o yaml
  - text: Read the controller's log.
    command: oc logs -n openshift-machine-api deployment/machine-api-controllers -c machine-controller --tail=200
  - text: Lift what the provider's error names, or correct the MachineSet. Then delete the failed worker Machine, so that it is made again.
    risk: "Never delete a control-plane Machine for this: it can cost etcd its quorum."
references:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/instances.go
  - https://github.com/openshift/machine-api-provider-openstack/blob/main/pkg/machine/actuator.go
examples:
  fires:
    - message: 'error launching instance: The requested configuration is currently not supported.'
  quiet:
    - message: 'error getting subnet IDs: no subnet IDs were found'
