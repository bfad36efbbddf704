id: cloud-request-rejected
title: The infrastructure provider rejects a request
severity: error
grace: 10m
confidence: medium
summary: "{subject} is refused by the provider: {error}"
match:
  signature:
    classes: [cloud-rejected]
    general: true
explanation: >-
  The provider received the request and rejects it. Its error code and text name the parameter or
  state at fault, often an instance type, zone, image or network setting.
next_steps:
  - text: Look the error code up in the provider's documentation, and compare the parameter with the install config or machine spec.
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
examples:
  fires:
    - message: 'operation error EC2: RunInstances, api error InvalidParameterValue: Invalid availability zone'
  quiet:
    - message: 'api error VcpuLimitExceeded: too many vCPUs'
