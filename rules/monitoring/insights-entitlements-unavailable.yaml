id: insights-entitlements-unavailable
title: The Insights operator cannot fetch entitlements
severity: warning
grace: 10m
confidence: medium
summary: "The Insights operator cannot fetch entitlement certificates or cluster transfers"
match:
  signature:
    patterns:
      - 'Failed to pull SCA certs from'
      - 'failed to pull cluster transfer: '
    general: true
    outranks: [object-missing, request-forbidden, server-error, connection-timed-out]
explanation: >-
  The cluster works without them. The certificates are needed only for builds that install entitled
  RHEL packages. The Red Hat account does not have Simple Content Access enabled, or api.openshift.com
  cannot be reached.
next_steps:
  - text: If you use entitled builds, check the account and the path to api.openshift.com.
    command: oc describe clusteroperator insights
references:
  - https://github.com/openshift/insights-operator/blob/master/pkg/ocm/sca/sca.go
  - https://github.com/openshift/insights-operator/blob/master/pkg/ocm/clustertransfer/cluster_transfer.go
examples:
  fires:
    - message: 'Failed to pull SCA certs from https://api.openshift.com/api/accounts_mgmt/v1/certificates: OCM API https://api.openshift.com/api/accounts_mgmt/v1/certificates returned HTTP 404'
  quiet:
    - message: 'SCA certs successfully updated'
