id: nmstate-state-invalid
title: nmstate rejects the desired network state
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "nmstate rejects the desired network state"
match:
  signature:
    patterns:
      - 'Ethernet interface \S+ does not exist'
      - 'cannot have IP enabled as it is'
      - 'is overbooked by two controller'
    outranks: [nmstate-policy-failed]
explanation: >-
  The state names an interface that the host does not have, gives an address to a port of a bond or
  bridge, or puts one port under two of them. Interface names often differ between hosts.
next_steps:
  - text: Compare the names with ip link on the host, or with its NodeNetworkState.
  - text: Correct the name. Put addresses on the bond or bridge, and turn IP off on its ports.
    changes: true
references:
  - https://github.com/nmstate/nmstate/blob/HEAD/rust/src/lib/ifaces/ethernet.rs
  - https://github.com/nmstate/nmstate/blob/HEAD/rust/src/lib/ifaces/base.rs
  - https://github.com/nmstate/nmstate/blob/HEAD/rust/src/lib/ifaces/inter_ifaces_controller.rs
examples:
  fires:
    - message: 'InvalidArgument: Ethernet interface eth9 does not exists'
    - message: 'InvalidArgument: Interface eth1 cannot have IP enabled as it is attached to a controller'
    - message: 'InvalidArgument: Port eth1 is overbooked by two controller: br1, bond0'
  quiet:
    - message: 'Ethernet interface eth1 is up'
