id: node-network-stalled
title: Open vSwitch stalled on a node
severity: warning
confidence: medium
summary: "Open vSwitch on {subject} stalled for {stall} ms"
match:
  ended:
    kinds: [Node]
    message: 'Unreasonably long (?P<stall>(?:[6-9]|\d\d+)\d{3})ms poll interval'
    gap: 30s
explanation: >-
  Open vSwitch forwards all of a node's pod traffic. While it gets no CPU, or waits for a lock, new
  connections to and from the node's pods time out.
next_steps:
  - text: Compare with the node's CPU use at that time, and with its kernel's log.
examples:
  fires:
    - files:
        e2e-events_1.json: |
          {"items": [
          {"level": "Warning", "locator": "node/a", "message": "ovs|00270|timeval|WARN|Unreasonably long 9000ms poll interval", "from": "2024-01-01T11:00:00Z", "to": "2024-01-01T11:00:09Z"}
          ]}
  quiet:
    - files:
        e2e-events_1.json: |
          {"items": [
          {"level": "Warning", "locator": "node/a", "message": "ovs|00270|timeval|WARN|Unreasonably long 2500ms poll interval", "from": "2024-01-01T11:00:00Z", "to": "2024-01-01T11:00:09Z"}
          ]}
