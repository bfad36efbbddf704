id: install-mode-unsupported
title: An operator does not support its OperatorGroup's scope
severity: error
grace: 0m
persistent: true
confidence: high
summary: "{subject} does not support the {mode} mode that its OperatorGroup asks for"
match:
  signature:
    patterns:
      - '(?P<mode>\w+) InstallModeType not supported, cannot configure to watch'
    about: [ClusterServiceVersion, Subscription, InstallPlan]
explanation: >-
  The OperatorGroup decides which namespaces an operator watches, and this operator does not offer
  that arrangement. An OperatorGroup with no target namespaces means all of them.
next_steps:
  - text: Read the target namespaces.
    command: oc get operatorgroups -n {namespace} -o yaml
  - text: Compare them with the install modes that the operator supports.
    command: oc describe {object}
  - text: Change the OperatorGroup, or install the operator in a namespace with a suitable one.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/vendor/github.com/operator-framework/api/pkg/operators/v1alpha1/clusterserviceversion.go
examples:
  fires:
    - kind: ClusterServiceVersion
      message: 'AllNamespaces InstallModeType not supported, cannot configure to watch all namespaces'
  quiet:
    - message: 'no operator group found that is managing this namespace'
