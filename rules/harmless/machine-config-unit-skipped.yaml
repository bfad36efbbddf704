id: machine-config-unit-skipped
title: The machine config daemon skips a unit that is empty or absent
severity: note
confidence: medium
summary: "This message is harmless by itself: the machine config daemon skips a unit that needs no change"
match:
  signature:
    patterns:
      - 'Could not reset unit preset for \S+ skipping'
      - '(?:Dropin for|Unit) \S+ has no content, skipping write'
    harmless: true
explanation: >-
  The rendered config has drop-ins for units that not every OS image has, such as pivot.service and
  zincati.service. The daemon skips them and continues, in every update. It matters only if the unit is
  your own and should have contents.
next_steps:
  - text: If a node is degraded, read the reason in its pool.
    command: oc describe machineconfigpools
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/file_writers.go
examples:
  fires:
    - message: 'Could not reset unit preset for zincati.service, skipping. (Error msg: error running preset on unit: Failed to preset unit: Unit file zincati.service does not exist.'
  quiet:
    - message: 'error enabling units: Failed to enable unit: Unit file agent.service does not exist.'
