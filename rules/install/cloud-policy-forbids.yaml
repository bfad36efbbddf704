id: cloud-policy-forbids
title: An organization policy of the cloud forbids a resource
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} reports that an organization policy of the cloud forbids a resource"
match:
  signature:
    patterns:
      - 'Constraint constraints/\S+ violated'
      - 'Resource \S+ was disallowed by policy'
      - 'with an explicit deny in a service control policy|service control policy \(SCP\) is too restrictive'
    shared: cluster
    general: true
    outranks: [cloud-permission-denied, load-balancer-not-provisioned, dns-record-not-published, volume-provisioning-failed, install-config-invalid, machine-spec-invalid]
explanation: >-
  A policy above the account refuses the request: an AWS service control policy, an Azure Policy
  assignment or a Google Cloud organization constraint. More roles or permissions for the user do not
  help. Usual ones forbid public IP addresses, some regions or outside images, or demand tags or
  encryption.
next_steps:
  - text: Find the policy and the refused resource in the message, and show them to the organization's administrator.
  - text: Get an exemption for the cluster, or meet the policy in install-config.yaml, for example with publish set to Internal or with user tags.
    changes: true
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
# Seen in https://github.com/gardener/gardener-extension-provider-gcp/issues/415
# Seen in https://github.com/Azure/azure-cli/issues/32417
examples:
  fires:
    - message: 'googleapi: Error 412: Constraint constraints/compute.vmExternalIpAccess violated for project example., conditionNotMet'
    - message: '(RequestDisallowedByPolicy) Resource ''example-nic'' was disallowed by policy.'
    - message: 'AccessDenied: User: example is not authorized to perform: ec2:RunInstances with an explicit deny in a service control policy'
  quiet:
    - message: 'The policy allows the resource'
