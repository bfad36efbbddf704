id: machine-config-pool-membership
title: A node or a config does not belong to exactly one pool
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot match a node or a config to a machine config pool"
match:
  signature:
    patterns:
      - 'belongs to \d+ custom roles, cannot proceed with this Node|all nodes must be in a pool if managed by the MCO'
      - 'could not find any MachineConfigPool set for (?:KubeletConfig|ContainerRuntimeConfig)|(?:Kubelet|containerRuntime)Config \S+ does not match any MachineConfigPools'
      - 'no MachineConfigs found matching selector'
explanation: >-
  Pools choose nodes and MachineConfigs by label, and a KubeletConfig or ContainerRuntimeConfig chooses
  pools by label. Here a selector matches nothing, or a node matches two custom pools. A common mistake
  is to put the label on the nodes when the selector looks at the pool.
next_steps:
  - text: Compare the pools' labels with the selector.
    command: oc get machineconfigpools --show-labels
  - text: Correct the selector or the labels. Give a node at most one custom pool.
    risk: Nodes whose config changes are drained and rebooted.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/helpers/helpers.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/kubelet-config/kubelet_config_controller.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/render/render_controller.go
examples:
  fires:
    - message: 'Error: could not find any MachineConfigPool set for KubeletConfig'
    - message: 'node worker-0 belongs to 2 custom roles, cannot proceed with this Node'
  quiet:
    - message: 'Pool worker: node worker-0: changed labels'
