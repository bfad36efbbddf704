id: machine-config-too-large
title: A rendered MachineConfig is too large to store
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that a rendered MachineConfig is too large to store"
match:
  signature:
    patterns:
      - 'This will exceed etcd''s size limit\. Consider reducing the number or size of MachineConfigs'
explanation: >-
  All MachineConfigs of a pool are merged into one object, which must fit etcd's limit of about 1.5
  MB. Embedded binaries, large certificate bundles and long lists of mirrors are the usual causes.
next_steps:
  - text: Look for large embedded files in the configs that you added.
    command: oc get machineconfigs
  - text: Move large files into a container image or a layered OS image.
    changes: true
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/common/helpers.go
examples:
  fires:
    - message: 'This will exceed etcd''s size limit. Consider reducing the number or size of MachineConfigs'
  quiet:
    - message: 'Generated machineconfig rendered-worker-1 from 8 configs'
