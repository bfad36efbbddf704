id: bare-metal-firmware-setting-refused
title: A host's RAID or firmware settings cannot be applied
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that a host's RAID or firmware settings cannot be applied"
match:
  signature:
    patterns:
      - 'RAID settings are defined, but the node''s driver \S+ (?:does not support RAID|only supports software RAID)'
      - 'Invalid BIOS setting|[Ss]etting \S+ is not in the Status field'
      - 'driver \S+ does not support UEFI secure boot'
explanation: >-
  The BMC driver, which follows from the scheme of the BMC address, cannot make this change, or the
  firmware has no such setting or value. IPMI supports none of hardware RAID, BIOS settings and secure
  boot. Names and values differ between vendors and firmware versions.
next_steps:
  - text: Compare the spec with what the host reports.
    command: oc get hostfirmwaresettings,firmwareschemas -A -o yaml
  - text: Use a Redfish address and a reported name and value, or remove the setting.
    changes: true
references:
  - https://github.com/metal3-io/baremetal-operator/blob/main/pkg/provisioner/ironic/raid.go
examples:
  fires:
    - message: 'RAID settings are defined, but the node''s driver ipmi does not support RAID'
  quiet:
    - message: 'Settings were applied'
