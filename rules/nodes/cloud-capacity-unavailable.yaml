id: cloud-capacity-unavailable
title: The cloud has no capacity for a machine
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot be created: the provider has no capacity of that kind"
match:
  signature:
    classes: [cloud-capacity]
    shared: cluster
    outranks: [load-balancer-not-provisioned, dns-record-not-published, volume-provisioning-failed, install-config-invalid, machine-spec-invalid, container-panicked]
explanation: >-
  The provider has no machine of this size to give in this zone. It is not a limit on the account,
  and it may pass without notice or last for days.
next_steps:
  - text: Read the provider's full error.
    command: oc describe {object}
  - text: Choose another instance type or zone, or try again later.
    changes: true
  - text: Delete any Machine in the Failed phase afterwards, so that its MachineSet replaces it.
    risk: A Machine without a MachineSet is not made again.
    unless: no_api
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
# Seen in https://github.com/openshift/release/pull/34246
examples:
  fires:
    - kind: Machine
      message: 'error creating EC2 instance: InsufficientInstanceCapacity: We currently do not have sufficient m6i.xlarge capacity in the Availability Zone you requested (us-east-1b).'
    - kind: Machine
      message: 'The zone ''projects/example/zones/us-east1-b'' does not have enough resources available to fulfill the request.'
    - kind: Machine
      message: 'failed to create vm worker-a: Code="ZonalAllocationFailed" Message="Allocation failed."'
    - kind: Machine
      message: 'error creating Openstack instance: No valid host was found. There are not enough hosts available.'
  quiet:
    - kind: Machine
      message: 'error launching instance: You have requested more vCPU capacity than your current vCPU limit of 32 allows'
