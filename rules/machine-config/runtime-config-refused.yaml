id: runtime-config-refused
title: A KubeletConfig or ContainerRuntimeConfig is refused
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that a KubeletConfig or ContainerRuntimeConfig is refused"
match:
  signature:
    patterns:
      - 'max number of supported (?:ctrcfgs|kubelet config) \(10\) has been reached'
      - 'KubeletConfig could not be unmarshalled|KubeletConfig''s LogLevel is not valid|autoSizingReserved and systemdReserved cannot be set together'
      - 'invalid (?:LogSizeMax|overlaySize|DefaultRuntime) "[^"]*", '
    outranks: [machine-config-setting-refused]
explanation: >-
  The machine config controller makes no MachineConfig from this object, so the nodes keep their old
  settings. A value has the wrong type or range, two settings exclude each other, or the limit of ten
  such objects is reached.
next_steps:
  - text: Read the Failure condition.
    command: oc describe kubeletconfigs,containerruntimeconfigs
  - text: Correct the value, or merge the objects of one pool.
    risk: Each change makes the pool's nodes drain and reboot.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/kubelet-config/helpers.go
examples:
  fires:
    - message: 'max number of supported kubelet config (10) has been reached. Please delete old kubelet configs before retrying'
  quiet:
    - message: 'Applied KubeletConfig example on MachineConfigPool worker'
