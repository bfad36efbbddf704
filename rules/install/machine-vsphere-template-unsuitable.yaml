id: machine-vsphere-template-unsuitable
title: A vSphere template does not suit a Machine
severity: error
grace: 0m
persistent: true
confidence: high
summary: "A vSphere template cannot be cloned as the Machine asks"
match:
  signature:
    patterns:
      - 'Hardware lower than \d+ is not supported, clone stopped'
      - 'can''t resize template disk down'
    outranks: [machine-launch-failed]
explanation: >-
  The virtual hardware version of the template is too old, or its disk is larger than diskGiB in the
  MachineSet. Every new Machine from that MachineSet fails in the same way.
next_steps:
  - text: Compare the template in vCenter with the providerSpec.
    command: oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml
  - text: Upgrade the hardware version of the template without powering it on, or raise diskGiB. Then delete the failed worker Machine.
    changes: true
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/reconciler.go
examples:
  fires:
    - message: 'can''t resize template disk down, initial capacity is larger: 125829120KiB > 62914560KiB'
  quiet:
    - message: 'Cloning template demo-rhcos'
