id: nmstate-policy-failed
title: A NodeNetworkConfigurationPolicy could not be applied
severity: error
grace: 10m
confidence: medium
summary: "A NodeNetworkConfigurationPolicy could not be applied"
match:
  signature:
    patterns:
      - 'error reconciling NodeNetworkConfigurationPolicy'
      - 'nodes failed to configure'
    general: true
explanation: >-
  nmstate could not reach the desired state and rolled the node back. Usually the policy names an
  interface that this node lacks, waits for DHCP that does not answer, or changes an interface that
  br-ex already uses.
next_steps:
  - text: Read the Failing condition of the node's enactment, and compare the policy with its NodeNetworkState.
    command: oc get nodenetworkconfigurationenactments
  - text: Correct the policy, or limit it with a nodeSelector.
    changes: true
references:
  - https://github.com/nmstate/kubernetes-nmstate/blob/HEAD/controllers/handler/nodenetworkconfigurationpolicy_controller.go
  - https://github.com/nmstate/kubernetes-nmstate/blob/HEAD/pkg/policyconditions/conditions.go
examples:
  fires:
    - message: 'error reconciling NodeNetworkConfigurationPolicy on node worker-0 at desired state apply'
    - message: 'FailedToConfigure: 1/3 nodes failed to configure'
  quiet:
    - message: '3/3 nodes successfully configured'
