id: ovs-database-unreachable
title: An Open vSwitch or OVN database does not answer
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot connect to an Open vSwitch or OVN database"
match:
  signature:
    patterns:
      - '(?:\.sock|:\d{4}): database connection failed \('
      - '(?:db\.sock|br-int\.mgmt|:964[12]): connection failed'
    general: true
explanation: >-
  Nothing answers at the database's socket. For db.sock or br-int.mgmt, Open vSwitch is not running
  on the node. For ovnnb_db.sock, ovnsb_db.sock or ports 9641 and 9642, the nbdb or sbdb container
  is down. This is normal for some seconds after a start.
next_steps:
  - text: On the node, run "systemctl status ovsdb-server ovs-vswitchd".
  - text: Check the database containers.
    command: oc get pods -n openshift-ovn-kubernetes -o wide
references:
  - https://github.com/openvswitch/ovs/blob/main/utilities/ovs-vsctl.c
  - https://github.com/openvswitch/ovs/blob/main/lib/reconnect.c
examples:
  fires:
    - message: 'ovs-vsctl: unix:/var/run/openvswitch/db.sock: database connection failed (No such file or directory)'
  quiet:
    - message: 'database connection failed (timeout) for orders'
