id: kubelet-kernel-setting-wrong
title: A kernel setting stops the kubelet
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The kubelet does not start because kernel setting {flag} is not {wanted}"
match:
  signature:
    patterns:
      - 'invalid kernel flag: (?P<flag>[\w/.]+), expected value: (?P<wanted>\d+)'
explanation: >-
  With protectKernelDefaults, the kubelet checks a few sysctls and exits if one differs. A Tuned
  profile or a file in /etc/sysctl.d has usually changed it.
next_steps:
  - text: On the node, find what sets it.
    command: grep -r -e overcommit -e panic -e root_max /etc/sysctl.conf /etc/sysctl.d
  - text: Set {flag} to {wanted} in the MachineConfig or Tuned profile that changes it.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/cm/container_manager_linux.go
examples:
  fires:
    - message: '"Failed to start ContainerManager" err="invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 0"'
  quiet:
    - message: '"Updating kernel flag" flag="vm/overcommit_memory" expectedValue=1 actualValue=0'
