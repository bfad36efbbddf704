id: credentials-operator-mode-notice
title: The cloud-credential operator reports how it works
severity: note
confidence: medium
summary: "This message is harmless by itself: the cloud-credential operator only says which credentials it uses"
match:
  signature:
    patterns:
      - 'read-only creds not found, using root creds client'
      - 'operator set to disabled / manual mode(?:"|$)'
      - 'InvalidClientTokenId for read-only AWS account, likely a propagation delay'
    harmless: true
explanation: >-
  The operator uses the root credentials until its own read-only ones work, or it leaves credentials
  to the administrator in manual mode. Both are normal. It matters only if the operator is also
  degraded.
next_steps:
  - text: If an operator lacks its cloud credentials, check the state of this one.
    command: oc get clusteroperator cloud-credential
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/aws/actuator/actuator.go
examples:
  fires:
    - message: 'level=warning msg="read-only creds not found, using root creds client" actuator=aws'
  quiet:
    - message: 'unable to fetch root cloud cred secret'
