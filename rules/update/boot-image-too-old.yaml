id: boot-image-too-old
title: Old boot images block the next update
severity: warning
grace: 10m
confidence: medium
summary: "{subject} reports that old boot images block the next update"
match:
  signature:
    patterns:
      - 'Upgrades have been disabled (?:due to boot image update failures|because .{1,400}please update your boot images)'
      - 'refusing to reconcile \S+ \S+ hot loop detected'
    general: true
explanation: >-
  New machines start from the boot image in their MachineSet, which must not be much older than the
  cluster. The image is too old, or the machine config operator cannot update it. A hot loop means
  that something else, such as GitOps, keeps setting it back.
next_steps:
  - text: Read the boot image conditions.
    command: oc get machineconfiguration cluster -o yaml
  - text: Update the boot image in each MachineSet, and in the Git source that manages it.
    changes: true
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/operator/status.go
examples:
  fires:
    - message: 'Upgrades have been disabled due to boot image update failures: 1 Degraded MAPI MachineSets'
  quiet:
    - message: 'Syncing boot image controller for event: update'
