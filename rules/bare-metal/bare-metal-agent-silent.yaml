id: bare-metal-agent-silent
title: The agent on a bare-metal host did not report back
severity: error
grace: 10m
confidence: medium
summary: "{subject} got no answer from the agent that a bare-metal host should boot"
match:
  signature:
    patterns:
      - '[Tt]imeout reached while (?:inspecting the node|cleaning the node|waiting for callback for node)|Introspection timeout'
      - 'Failed to connect to the agent running on node|Could not look up node info'
explanation: >-
  Ironic powers the host on and waits for its agent, which boots from the network or from virtual media.
  Either the host did not boot the agent, or the two cannot reach each other. Usual causes are a wrong
  bootMACAddress or boot mode, no DHCP lease, a wrong VLAN, or a firewall on ports 6385, 5050 and 9999.
next_steps:
  - text: >-
      Watch the host's console through the BMC while it boots. If the agent starts, check its address
      and its route to Ironic.
  - text: Read the log of Ironic.
    command: oc logs -n openshift-machine-api deployment/metal3 -c metal3-ironic --tail=200
  - text: Correct the boot settings or the network. The host is then tried again.
    changes: true
references:
  - https://github.com/openstack/ironic/blob/master/ironic/conductor/utils.py
  - https://github.com/openstack/ironic/blob/master/ironic/drivers/modules/agent_client.py
# Seen in https://github.com/metal3-io/baremetal-operator/issues/391
examples:
  fires:
    - message: 'timeout reached while inspecting the node'
    - message: 'Image provisioning failed: Timeout reached while waiting for callback for node 1a2b'
  quiet:
    - message: 'Hardware inspection completed'
