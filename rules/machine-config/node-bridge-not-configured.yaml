id: node-bridge-not-configured
title: A node cannot move its interface to the br-ex bridge
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot set up the br-ex bridge"
match:
  signature:
    patterns:
      - 'configure-ovs exited with error|Unable to find default gateway interface|Cannot bring up connection \S+ after \d+ attempts|ERROR: cannot find connection for interface'
      - 'Failed to start (?:\S+ - )?Configures OVS with proper host networking|ovs-configuration\.service: Failed with result'
    general: true
explanation: >-
  At each boot, configure-ovs.sh moves the interface with the default route into the bridge br-ex, which
  OVN-Kubernetes needs. Usually the node has no default route, or the bridge gets no DHCP lease. Bond or
  VLAN profiles that were changed by hand can also break it.
next_steps:
  - text: On the node, find the first error.
    command: sudo journalctl -b -u ovs-configuration --no-pager
  - text: Give the main interface a working NetworkManager profile with a default route, and reboot the node.
    risk: A mistake cuts the node off, so keep a console open.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/templates/common/_base/files/configure-ovs-network.yaml
examples:
  fires:
    - message: 'configure-ovs.sh[1502]: ERROR: Unable to find default gateway interface'
  quiet:
    - message: 'systemd[1]: Finished Configures OVS with proper host networking configuration.'
