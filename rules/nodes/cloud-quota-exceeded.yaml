id: cloud-quota-exceeded
title: A cloud quota is used up
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} is held back by a quota of the cloud account"
match:
  signature:
    classes: [cloud-quota]
    shared: cluster
    outranks: [load-balancer-not-provisioned, dns-record-not-published, volume-provisioning-failed, install-config-invalid, machine-spec-invalid, container-panicked]
explanation: >-
  The provider refuses to create more of a resource because the account or project has reached its
  limit in this region. The message names the limit.
next_steps:
  - text: Read the provider's full error.
    command: oc describe {object}
  - text: Ask the provider to raise the limit, or release resources that are not in use.
    changes: true
  - text: Delete any Machine in the Failed phase afterwards, so that its MachineSet replaces it.
    risk: A Machine without a MachineSet is not made again.
    unless: no_api
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/openshift/machine-api-provider-gcp/blob/main/pkg/cloud/gcp/actuators/machine/reconciler.go
# Seen in https://github.com/openshift/installer/issues/2736
# Seen in https://github.com/Azure/karpenter-provider-azure/issues/192
examples:
  fires:
    - kind: Machine
      message: 'error launching instance: You have requested more vCPU capacity than your current vCPU limit of 32 allows for the instance bucket that the specified instance type belongs to.'
    - kind: Machine
      message: 'failed to create vm worker-a: Code="OperationNotAllowed" Message="Operation could not be completed as it results in exceeding approved standardDSv3Family Cores quota."'
    - kind: Machine
      message: 'error launching instance: googleapi: Error 403: Quota ''CPUS'' exceeded. Limit: 24.0 in region us-east1.'
    - kind: Machine
      message: 'error creating Openstack instance: Quota exceeded for cores: Requested 8, but already used 120 of 120 cores'
    - kind: ClusterVersion
      message: 'level=fatal msg=failed to fetch Cluster: failed to fetch dependency of "Cluster": failed to generate asset "Platform Quota Check": error(MissingQuota): ec2/L-1216C47A is not available in us-east-1 because the required number of resources (36) is more than the limit of 32'
  quiet:
    - kind: Machine
      message: 'RequestLimitExceeded: Request limit exceeded.'
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=4, limited: pods=4'
