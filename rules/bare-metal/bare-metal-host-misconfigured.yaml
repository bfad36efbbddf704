id: bare-metal-host-misconfigured
title: A BareMetalHost has wrong or missing settings
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot register a BareMetalHost, because its settings are wrong or incomplete"
match:
  signature:
    patterns:
      - 'Unknown BMC type ''|failed to parse BMC address information|Missing BMC connection details? ''|BMC CredentialsName secret doesn''t exist|No BMC CredentialsName defined'
      - 'BMC driver \S+ (?:requires a (?:BootMACAddress value|provisioning network)|does not support )'
      - 'MAC address \S+ conflicts with existing node|A port with MAC address \S+ already exists'
      - '(?:BMC address|bootMACAddress) can not be changed'
explanation: >-
  A host needs a bmc.address with a known scheme, a Secret in its own namespace with username and
  password, and a bootMACAddress that no other host has. Without a provisioning network, only virtual
  media drivers work. The message names the setting at fault.
next_steps:
  - text: Compare the hosts' BMC addresses and errors.
    command: oc get baremetalhosts -A -o wide
  - text: Correct the BareMetalHost or its Secret.
    changes: true
  - text: >-
      If the field cannot be changed and the host is not provisioned, delete the BareMetalHost and
      create it again.
    risk: Deleting a provisioned host deprovisions it and can erase its disks.
references:
  - https://github.com/metal3-io/baremetal-operator/blob/main/pkg/hardwareutils/bmc/errors.go
  - https://github.com/metal3-io/baremetal-operator/blob/main/pkg/provisioner/ironic/register.go
  - https://github.com/metal3-io/baremetal-operator/blob/main/internal/controller/metal3.io/errors.go
examples:
  fires:
    - message: 'BMC driver ipmi requires a provisioning network'
    - message: 'MAC address 52:54:00:00:00:01 conflicts with existing node openshift-machine-api~worker-0'
  quiet:
    - message: 'Registered new host'
