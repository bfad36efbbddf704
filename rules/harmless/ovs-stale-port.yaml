id: ovs-stale-port
title: Open vSwitch sees the port of a deleted pod
severity: note
confidence: medium
summary: "This message is harmless by itself: Open vSwitch noticed that a pod's interface is gone"
match:
  signature:
    patterns:
      - 'could not open network device (?:veth[0-9a-f]+|[0-9a-f]{15}) \(No such device\)'
    harmless: true
explanation: >-
  When a pod is deleted, its interface can vanish before its port is taken off the bridge, and Open
  vSwitch logs that. Running pods are not affected. It would matter only if thousands of such ports
  stay on the bridge.
next_steps:
  - text: If the same names repeat for hours, run "ovs-vsctl show" on the node and count the ports with errors.
references:
  - https://github.com/openvswitch/ovs/blob/main/vswitchd/bridge.c
examples:
  fires:
    - message: '2024-01-01T11:50:00.000Z|00210|bridge|WARN|could not open network device veth1a2b3c4d (No such device)'
  quiet:
    - message: '2024-01-01T11:50:00.000Z|00211|bridge|WARN|could not open network device ens3 (No such device)'
