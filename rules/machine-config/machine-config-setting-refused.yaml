id: machine-config-setting-refused
title: The machine config controller refuses a setting
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} refuses a setting in a MachineConfig, a KubeletConfig or the image configuration"
match:
  signature:
    patterns:
      - 'KubeletConfiguration: \w+ is not allowed to be set|KubeletConfig could not be unmarshalled|max number of supported (?:kubelet config|ctrcfgs) \(10\)'
      - 'only one of AllowedRegistries or BlockedRegistries may be specified|invalid entry for (?:allowed|blocked|insecure) registries|conflicting mirrorSourcePolicy is set'
      - 'invalid extensions found: |kernelType=\S+ is invalid'
      - 'ignition (?:disks|filesystems|raid|directories|links|kargs|Passwd Groups) section contains changes|ignition passwd user section contains unsupported changes|ignition file \S+ includes append'
      - 'refusing to modify FIPS on a running cluster'
explanation: >-
  The message names a setting that is not valid, or that cannot be changed on a running node. Disks,
  file systems, links, users other than core and FIPS mode can be set only at install. Nodes keep their
  present config until the object is corrected.
next_steps:
  - text: Find the object that was added or changed last.
    command: oc get machineconfigs,kubeletconfigs,containerruntimeconfigs --sort-by=.metadata.creationTimestamp
  - text: Correct or remove that setting. Registry lists are in image.config.openshift.io/cluster.
    risk: The pool then rolls out, and its nodes can reboot.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/common/reconcile.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/kubelet-config/helpers.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/container-runtime-config/helpers.go
examples:
  fires:
    - message: 'Error: KubeletConfiguration: clusterDNS is not allowed to be set, but contains: [192.0.2.10]'
    - message: 'ignition passwd user section contains unsupported changes: non-core user'
  quiet:
    - message: 'Applied KubeletConfig max-pods on MachineConfigPool worker'
