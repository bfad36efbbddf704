id: machine-spec-invalid
title: A Machine asks for something that the provider does not have
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} names an image, network, size or zone that the provider does not accept"
match:
  signature:
    patterns:
      - 'no subnet IDs were found|no security group found|no image for given filters|The (?:subnet ID|image id|security group) \S+ does not exist'
      - 'Code="InvalidAvailabilityZone"|failed to obtain instance type information for VMSize|accelerated networking not supported on instance type|MachineConfig (?:vnet|subnet) is missing'
      - '(?:Machine|Accelerator)Type \S+ (?:is )?not available in the zone|error launching instance: googleapi: Error 40[04]: '
      - '(?:template|folder|datastore|resource pool) not found, specify valid value|multiple [a-z ]+ found, specify one in config|unable to get network for "'
      - 'could not find compute availability zone|Cannot unmarshal providerSpec|failed to get machine config: '
    about: [Machine]
explanation: >-
  The Machine's providerSpec refers to something that does not exist at the provider, or to a
  combination that it does not offer. Every Machine from the same MachineSet will fail alike.
next_steps:
  - text: Compare spec.providerSpec with that of a working Machine.
    command: oc get machines.machine.openshift.io -n {namespace} {name} -o yaml
  - text: Correct the template of the MachineSet, then delete the failed worker Machine so that it is replaced.
    risk: "Never delete a control-plane Machine for this: it can cost etcd its quorum."
references:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/instances.go
  - https://github.com/openshift/machine-api-provider-azure/blob/main/pkg/cloud/azure/actuators/machine/reconciler.go
  - https://github.com/openshift/machine-api-provider-gcp/blob/main/pkg/cloud/gcp/actuators/machine/reconciler.go
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/reconciler.go
  - https://github.com/openshift/machine-api-provider-openstack/blob/main/pkg/clients/machineservice.go
examples:
  fires:
    - message: 'error getting subnet IDs: no subnet IDs were found'
    - message: 'error launching instance: The subnet ID ''subnet-0a1b'' does not exist'
    - message: 'failed to reconcile machine "worker-a": failed to obtain instance type information for VMSize ''Standard_X9'' from Azure: resource SKU not found'
    - message: 'MachineType a2-highgpu-1g is not available in the zone us-east1-d.'
    - message: 'template not found, specify valid value'
    - message: 'Machine validation failed: could not find compute availability zone: az9'
  quiet:
    - message: 'error getting subnet IDs: error describing subnets: UnauthorizedOperation: You are not authorized to perform this operation.'
