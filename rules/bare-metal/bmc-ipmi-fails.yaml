id: bmc-ipmi-fails
title: Ironic cannot control a host over IPMI
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot control a host's BMC over IPMI"
match:
  signature:
    patterns:
      - 'IPMI call failed: |Unable to establish IPMI v2 / RMCP\+ session'
explanation: >-
  ipmitool got no session with the BMC. It reports a wrong password and an unreachable BMC in the same
  words. Usually IPMI over LAN is disabled, UDP port 623 is blocked, the address or the credentials are
  wrong, or the user lacks the administrator role.
next_steps:
  - text: >-
      From the network of the control plane or the bootstrap machine, run ipmitool -I lanplus with the
      same address and user, and the command power status.
  - text: Enable IPMI over LAN, or correct the host's bmc.address or its Secret. Use Redfish if the BMC has it.
    changes: true
references:
  - https://github.com/openstack/ironic/blob/master/ironic/common/exception.py
  - https://github.com/openstack/ironic/blob/master/ironic/drivers/modules/ipmitool.py
examples:
  fires:
    - message: 'Failed to get power state for node 1a2b. Error: IPMI call failed: power status.'
  quiet:
    - message: 'Chassis Power is on'
