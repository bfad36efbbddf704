id: vm-migration-failed
title: A live migration did not finish
severity: error
grace: 10m
confidence: medium
summary: "A live migration did not finish"
match:
  signature:
    patterns:
      - 'Live migration failed'
      - 'Migration target pod for VMI \[\S+\] is currently unschedulable'
    general: true
explanation: >-
  The machine normally keeps running on its old node. The target pod could not be scheduled because of
  memory, a quota or the CPU model; the nodes cannot reach each other on the migration network; or the
  guest changes memory faster than it can be copied.
next_steps:
  - text: Read the migration's events and the logs of both virt-launcher pods.
    command: oc get virtualmachineinstancemigrations -A
  - text: Free capacity, choose a CPU model that all nodes support, or allow auto-converge in a MigrationPolicy.
    changes: true
references:
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-launcher/virtwrap/live-migration-source.go
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-controller/watch/migration/migration.go
examples:
  fires:
    - message: 'Warning Migrated VirtualMachineInstance migration uid 1a failed. reason:Live migration failed error encountered'
    - message: 'Migration target pod for VMI [shop/vm] is currently unschedulable'
  quiet:
    - message: 'Live migration succeeded'
