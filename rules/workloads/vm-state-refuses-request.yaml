id: vm-state-refuses-request
title: A virtual machine is not in the state that the request needs
severity: error
grace: 10m
confidence: medium
summary: "A virtual machine is not in the state that the request needs"
match:
  signature:
    patterns:
      - 'VMI is not running'
      - 'does not support manual (?:start|stop|restart) requests'
      - 'Running and RunStrategy are mutually exclusive'
      - 'virt-launcher pod has not yet been scheduled'
    general: true
explanation: >-
  The console, a migration and similar requests need a running instance, and spec.runStrategy decides
  whether it may be started by hand. A machine that should run but does not usually waits for a
  DataVolume or for a node.
next_steps:
  - text: Read the machine's status and its DataVolumes.
    command: oc get vm,vmi,datavolumes -A
  - text: Set only runStrategy, and not running, to the state that you want.
    changes: true
references:
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-api/rest/subresource.go
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-api/rest/lifecycle.go
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-api/webhooks/validating-webhook/admitters/vms-admitter.go
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-controller/watch/vmi/lifecycle.go
examples:
  fires:
    - message: 'Operation cannot be fulfilled on virtualmachineinstance "vm": VMI is not running'
    - message: 'Always does not support manual start requests'
    - message: 'Running and RunStrategy are mutually exclusive'
    - message: 'virt-launcher pod has not yet been scheduled'
  quiet:
    - message: 'VMI is running'
