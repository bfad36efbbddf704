id: network-config-invalid
title: The network configuration is invalid or unsafe
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} has a setting that the network operator will not apply"
match:
  signature:
    patterns:
      - '(?s)(?:The (?:cluster|operator) configuration is invalid|Not applying unsafe configuration change|Invalid MTU configuration).*Use ''oc edit network\.'
    blame: {kind: Network, name: cluster}
explanation: >-
  The setting is not valid, or cannot be changed on a running cluster. The operator keeps the
  network as it was, and does nothing more, updates included, until the change is undone.
next_steps:
  - text: Read both network configurations. The message says which to edit.
    command: oc get network.config.openshift.io,network.operator.openshift.io -o yaml
  - text: Put the field back to its earlier value.
    changes: true
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/operconfig/operconfig_controller.go
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/clusterconfig/clusterconfig_controller.go
examples:
  fires:
    - cause: Network/cluster
      message: 'Not applying unsafe configuration change: invalid configuration: [cannot change ovn-kubernetes MTU without migration]. Use ''oc edit network.operator.openshift.io cluster'' to undo the change.'
    - cause: Network/cluster
      message: 'The cluster configuration is invalid (CIDRs 10.128.0.0/14 and 10.128.0.0/16 overlap). Use ''oc edit network.config.openshift.io cluster'' to fix.'
  quiet:
    - message: 'DaemonSet "/openshift-multus/multus" rollout is not making progress'
