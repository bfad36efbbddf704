id: operator-unmanaged
title: An operator is set to Unmanaged
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} is not being managed: its managementState was changed"
match:
  signature:
    patterns:
      - '(?:Unmanaged|Removed) is not supported for \S+ operator'
      - '^Unmanaged:?\s*$'
    on: [ClusterOperator]
explanation: >-
  The operator has been told to leave its component alone. It neither repairs nor updates it, and
  an update of the cluster can wait on it for ever.
next_steps:
  - text: Find the operator's own configuration under Related Objects.
    command: oc describe {object}
  - text: Set spec.managementState there to Managed. The operator will then undo any changes made by hand.
    changes: true
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/managementstatecontroller/management_state_controller.go
  - https://github.com/openshift/library-go/blob/master/pkg/operator/status/status_controller.go
examples:
  fires:
    - message: 'ManagementStateDegraded: Unmanaged is not supported for kube-apiserver operator'
    - message: 'Unmanaged'
  quiet:
    - message: 'DNSManaged=False (UnmanagedLoadBalancerDNS: The DNS management policy is set to Unmanaged)'
