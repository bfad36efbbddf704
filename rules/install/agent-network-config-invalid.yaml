id: agent-network-config-invalid
title: The host network settings for the agent image are not usable
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The host network settings for the agent image cannot be used"
match:
  signature:
    patterns:
      - 'failed to validate network yaml for host'
      - 'install nmstate package, '
      - 'mac-interface mapping for interface \S+ is missing'
      - 'missing rendezvousIP in agent-config'
    outranks: [container-command-not-found]
explanation: >-
  The installer checks each networkConfig in agent-config.yaml with nmstatectl. That program is
  missing on this host, or the settings are wrong. Each physical interface needs a MAC address under
  interfaces, and rendezvousIP must be the address of one control-plane host.
next_steps:
  - text: Check that nmstate is installed. Then test one host's networkConfig with nmstatectl gc FILE.
    command: nmstatectl version
  - text: Install the nmstate package or correct agent-config.yaml, then create the image again.
    changes: true
references:
  - https://github.com/openshift/assisted-service/blob/master/pkg/staticnetworkconfig/generator.go
  - https://github.com/openshift/installer/blob/main/pkg/asset/agent/image/ignition.go
examples:
  fires:
    - message: 'FATAL   * failed to validate network yaml for host 0, install nmstate package, exec: "nmstatectl": executable file not found in $PATH'
  quiet:
    - message: 'INFO The rendezvous host IP (node0 IP) is 192.0.2.10'
