id: microshift-routine-notice
title: MicroShift notes a small clock step or a changed host name
severity: note
confidence: medium
summary: "This message is harmless by itself: MicroShift goes on as before"
match:
  signature:
    patterns:
      - 'realtime clock change detected, time drifted \S+ seconds within the allowed range'
      - 'NodeName has changed due to a host name change, using previously established NodeName'
    harmless: true
explanation: >-
  MicroShift accepts small corrections of the clock, and keeps its first node name when the host is
  renamed. A large clock step makes it restart, and says so.
next_steps:
  - text: To see the name in use, list the node.
    command: oc get nodes
references:
  - https://github.com/openshift/microshift/blob/main/pkg/sysconfwatch/sysconfwatch_linux.go
examples:
  fires:
    - message: 'realtime clock change detected, time drifted 3 seconds within the allowed range'
  quiet:
    - message: 'realtime clock change detected, time drifted 300 seconds, restarting MicroShift'
