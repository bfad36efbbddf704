id: volume-mode-mismatch
title: A pod uses a volume in the wrong mode
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A pod uses a volume in the wrong mode"
match:
  signature:
    patterns:
      - 'has volumeMode (?:Block|Filesystem), but is specified in volume'
explanation: >-
  A Block volume must be listed under volumeDevices, and a Filesystem volume under volumeMounts.
next_steps:
  - text: Read the claim's volumeMode.
    command: oc get pvc -A -o wide
  - text: Change the pod's list, or use a claim of the other mode.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/kubelet/volumemanager/populator/desired_state_of_world_populator.go
examples:
  fires:
    - message: 'volume data has volumeMode Block, but is specified in volumeMounts'
  quiet:
    - message: 'volumeMode: Block'
