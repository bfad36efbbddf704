id: cloud-credentials-rejected
title: The cloud rejects the credentials
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot sign in to the infrastructure provider"
match:
  signature:
    classes: [cloud-credentials]
    shared: cluster
    outranks: [load-balancer-not-provisioned, dns-record-not-published, volume-provisioning-failed, install-config-invalid, machine-spec-invalid, container-panicked]
explanation: >-
  The provider does not accept the key, secret or password that the cluster holds. It has expired,
  or was changed or deleted at the provider without being updated in the cluster.
next_steps:
  - text: Read the provider's full error.
    command: oc describe {object}
  - text: See the state of the credentials that the cluster hands out.
    command: oc describe clusteroperator cloud-credential
  - text: Renew the key or client secret at the provider, and put it in the root Secret in kube-system or, in manual mode, in the component's own Secret.
    changes: true
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/session/session.go
examples:
  fires:
    - message: 'InvalidClientTokenId: The security token included in the request is invalid.'
    - kind: Machine
      message: 'AADSTS7000222: The provided client secret keys are expired.'
    - kind: Machine
      message: 'oauth2: cannot fetch token: 400 Bad Request Response: {"error":"invalid_grant","error_description":"Invalid JWT Signature."}'
    - kind: Machine
      message: 'failed to create vSphere session: unable to login to vCenter: ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
    - kind: ClusterVersion
      message: 'level=fatal msg=failed to fetch Metadata: failed to load asset "Install Config": failed to create install config: failed to create a network client: Authentication failed'
  quiet:
    - kind: Machine
      message: 'UnauthorizedOperation: You are not authorized to perform this operation.'
