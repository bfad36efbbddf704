id: vm-not-migratable
title: A virtual machine cannot be live migrated
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A virtual machine cannot be live migrated"
match:
  signature:
    patterns:
      - 'live migration requires that all PVCs must be shared'
      - 'cannot migrate VMI (?:which does not use masquerade|with non-shared HostDisk)'
      - 'Cannot migrate VMI, Reason: '
    general: true
    outranks: [webhook-denied]
explanation: >-
  Live migration needs ReadWriteMany volumes, masquerade binding on the pod network, and no device that
  ties the machine to its host. With evictionStrategy LiveMigrate, such a machine also blocks the drain
  of its node, and so an update.
next_steps:
  - text: Read the LiveMigratable condition.
    command: oc get vmi -A -o wide
  - text: Move the disks to ReadWriteMany storage, or change the binding.
    changes: true
  - text: To let a drain go on, stop the machine or set its evictionStrategy to None.
    risk: The guest is shut down.
references:
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-handler/vm.go
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/network/vmispec/interface.go
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-api/webhooks/validating-webhook/admitters/migration-create-admitter.go
examples:
  fires:
    - message: 'cannot migrate VMI: PVC disk is not shared, live migration requires that all PVCs must be shared (using ReadWriteMany access mode)'
    - message: 'cannot migrate VMI which does not use masquerade to connect to the pod network'
    - message: 'Cannot migrate VMI, Reason: DisksNotLiveMigratable'
  quiet:
    - message: 'VMI migrated'
