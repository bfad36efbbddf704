id: os-image-build-failed
title: A pool's OS image does not build
severity: error
grace: 10m
confidence: medium
persistent: true
summary: "{subject} is stopped: the build {build} of its OS image failed"
match:
  signature:
    patterns:
      - 'Failed to build OS image for pool \S+ \(MachineOSBuild: (?P<build>[^)]+)\)'
    about: [MachineConfigPool]
explanation: >-
  The pool's nodes boot an image that is built in the cluster from a MachineOSConfig. Until a build
  succeeds they take no new configuration.
next_steps:
  - text: Read the build.
    command: oc get machineosbuild {build} -o yaml
  - text: Find the build's pod, and read its log.
    command: oc get pods -n openshift-machine-config-operator -o wide
  - text: Correct the Containerfile or the secrets in the MachineOSConfig.
    risk: Once it builds, the nodes drain and reboot in turn.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/build/reconciler.go
examples:
  fires:
    - message: 'Failed to build OS image for pool worker (MachineOSBuild: worker-1a2b): Failed: Build Failed'
  quiet:
    - message: 'All nodes are updated'
