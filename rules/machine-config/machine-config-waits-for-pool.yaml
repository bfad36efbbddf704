id: machine-config-waits-for-pool
title: The machine-config operator waits for a pool
severity: error
grace: 10m
confidence: low
summary: "{subject} waits for a machine config pool that is degraded or has not finished updating"
match:
  signature:
    patterns:
      - '(?:[Pp]ool|MachineConfigPool) \S+ (?:is not ready, retrying|has not progressed to latest configuration)'
      - '(?:controller version|osImageURL|release image version) mismatch for \S+ (?:in \S+ )?expected'
      - 'during syncRequiredMachineConfigPools|configuration (?:status|spec) for pool \S+ is empty'
      - '\d+ nodes are reporting degraded status on sync|machine config pools are degraded, please see'
    general: true
explanation: >-
  The operator finishes only when the control plane pool runs the new rendered config and no pool is
  degraded. A timeout or a version mismatch here is only the effect. Usually one node cannot drain, did
  not come back from its reboot, or is degraded. While nodes are still updating one by one, it clears by
  itself.
next_steps:
  - text: Find the pool that is behind, and read its NodeDegraded and RenderDegraded messages.
    command: oc describe machineconfigpools
  - text: Find the node that is NotReady or SchedulingDisabled, and read the log of its machine-config-daemon pod.
    command: oc get nodes
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/operator/sync.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/operator/status.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/status.go
# Seen in https://github.com/okd-project/okd/issues/470
examples:
  fires:
    - message: 'error pool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 0, updated: 0, unavailable: 1)'
    - message: 'Unable to apply 4.12.5: error during syncRequiredMachineConfigPools: [timed out waiting for the condition, error pool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 0, updated: 0, unavailable: 1)]'
    - message: 'pool master has not progressed to latest configuration: controller version mismatch for rendered-master-1a2b expected 3c4d has 5e6f'
  quiet:
    - message: 'All nodes are updated with rendered-master-1a2b'
