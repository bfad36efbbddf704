id: ovs-client-disconnected
title: A local client leaves Open vSwitch
severity: note
confidence: medium
summary: "This message is harmless by itself: a short-lived client closed its connection to Open vSwitch"
match:
  signature:
    patterns:
      - '\|unix#\d+: (?:receive error: |send error: |connection dropped \()(?:Connection reset by peer|Broken pipe)'
      - 'Dropped \d+ log messages in last \d+ seconds \(most recently'
    harmless: true
explanation: >-
  Commands and probes connect to the local socket and leave without a clean close, and Open vSwitch
  limits how often it repeats a line. Both occur on healthy nodes. It would matter if the same log
  also has long poll intervals or failed connections.
next_steps:
  - text: If pod networking fails, check the OVN pods.
    command: oc get pods -n openshift-ovn-kubernetes -o wide
references:
  - https://github.com/openvswitch/ovs/blob/main/lib/jsonrpc.c
  - https://github.com/openvswitch/ovs/blob/main/lib/vlog.c
examples:
  fires:
    - message: '2024-01-01T11:50:00.000Z|00031|jsonrpc|WARN|unix#412: receive error: Connection reset by peer'
  quiet:
    - message: '2024-01-01T11:50:00.000Z|00032|reconnect|WARN|ssl:192.0.2.10:9642: connection dropped (Connection reset by peer)'
