id: machine-instance-gone
title: The instance behind a Machine is gone
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "{subject} reports that the instance behind a Machine is gone"
match:
  signature:
    patterns:
      - '[Cc]an''t find created instance'
      - 'Instance not found on provider'
      - 'machine has gone "Failed" phase\. It won.t reconcile'
    general: true
explanation: >-
  The Machine is in the Failed phase, which the controller never retries. "Not found" means that its
  instance was removed outside the cluster: by hand, by a cleanup job, or because a spot instance was
  reclaimed.
next_steps:
  - text: List the Machines, and read status.errorMessage of the failed one. The provider's audit log says who removed an instance.
    command: oc get machines.machine.openshift.io -n openshift-machine-api
  - text: Delete a failed worker Machine, so that its MachineSet makes a new one.
    risk: A control-plane Machine needs the procedure for replacing an etcd member instead.
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
examples:
  fires:
    - message: 'Can''t find created instance.'
  quiet:
    - message: 'Instance has not been created'
