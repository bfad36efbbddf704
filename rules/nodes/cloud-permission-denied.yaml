id: cloud-permission-denied
title: The cloud credentials lack a permission
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} lacks a permission at the infrastructure provider"
match:
  signature:
    classes: [cloud-permission]
    shared: cluster
    outranks: [load-balancer-not-provisioned, dns-record-not-published, volume-provisioning-failed, install-config-invalid, machine-spec-invalid, container-panicked]
explanation: >-
  The provider knows these credentials but does not allow the action. A role lost a permission, a
  new release needs one more, or a policy of the organisation denies it.
next_steps:
  - text: Read the provider's full error.
    command: oc describe {object}
  - text: See the state of the credentials that the cluster hands out.
    command: oc describe clusteroperator cloud-credential
  - text: If the identity in the error is the intended one, grant it that one action. An explicit deny, as in an SCP or a permissions boundary, overrides any grant.
    risk: It widens what is allowed.
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/operator/credentialsrequest/credentialsrequest_controller.go
examples:
  fires:
    - kind: Machine
      message: 'error launching instance: You are not authorized to perform this operation. Encoded authorization failure message: abc'
    - kind: Machine
      message: 'Code="AuthorizationFailed" Message="The client ''1a2b'' with object id ''1a2b'' does not have authorization to perform action ''Microsoft.Compute/virtualMachines/write''"'
    - kind: Machine
      message: 'error launching instance: googleapi: Error 403: Required ''compute.instances.create'' permission for ''projects/example'''
    - kind: Machine
      message: 'ServerFaultCode: Permission to perform this operation was denied.'
    - kind: CredentialsRequest
      message: 'cloud creds are insufficient to satisfy CredentialsRequest'
  quiet:
    - kind: Machine
      message: 'InvalidClientTokenId: The security token included in the request is invalid.'
