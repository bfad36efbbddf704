id: ovs-overloaded
title: Open vSwitch or OVN stalls
severity: warning
grace: 10m
confidence: medium
summary: "{subject} reports that an Open vSwitch or OVN process was stalled"
match:
  signature:
    patterns:
      - 'Unreasonably long \d+ms poll interval'
      - 'no response to inactivity probe after'
      - 'wakeup due to [^\n]+\(\d{2,3}% CPU usage\)'
    general: true
explanation: >-
  An Open vSwitch or OVN process was busy or not scheduled for a second or more, or its peer did not
  answer in time. Single lines at start or after a large change are normal. Frequent ones delay new
  pods and can drop traffic. The node is usually short of CPU or memory, or there are very many
  flows from NetworkPolicies and Services.
next_steps:
  - text: Check the load on the nodes, and CPU steal on virtual machines.
    command: oc adm top nodes
  - text: See which OVN container is busy.
    command: oc adm top pods -n openshift-ovn-kubernetes --containers
references:
  - https://github.com/openvswitch/ovs/blob/main/lib/timeval.c
  - https://github.com/openvswitch/ovs/blob/main/lib/reconnect.c
  - https://github.com/openvswitch/ovs/blob/main/lib/poll-loop.c
examples:
  fires:
    - message: '2024-01-01T11:50:00.000Z|00412|timeval|WARN|Unreasonably long 8123ms poll interval (7900ms user, 120ms system)'
  quiet:
    - message: '2024-01-01T11:50:00.000Z|00413|reconnect|INFO|unix:/run/openvswitch/db.sock: connected'
