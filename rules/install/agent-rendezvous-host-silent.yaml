id: agent-rendezvous-host-silent
title: The rendezvous host does not answer
severity: warning
grace: 10m
confidence: medium
summary: "The installer gets no answer from the rendezvous host"
match:
  signature:
    patterns:
      - 'Cannot access Rendezvous Host'
      - 'Failed to connect to the Rendezvous Host'
      - 'Agent Rest API never initialized'
      - 'Bootstrap Kube API never initialized'
    general: true
explanation: >-
  The installer watches the rendezvous host on ports 8090 and 6443, and neither answers. This is
  normal while the hosts boot from the image or reboot. If it lasts, the host has not got the address
  in rendezvousIP, cannot pull the release image, or is behind a firewall.
next_steps:
  - text: Read the console of the rendezvous host, and compare its address with rendezvousIP.
  - text: Log in to it as core and read the journal.
    command: journalctl -b -u assisted-service.service -u agent.service
references:
  - https://github.com/openshift/installer/blob/main/pkg/agent/cluster.go
# Seen in https://github.com/openshift/installer/issues/10105
examples:
  fires:
    - message: 'INFO Cannot access Rendezvous Host. There may be a network configuration problem, check console for additional info'
  quiet:
    - message: 'INFO Bootstrap Kube API Initialized'
