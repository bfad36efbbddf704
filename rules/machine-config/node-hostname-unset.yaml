id: node-hostname-unset
title: A node has no host name of its own
severity: error
grace: 10m
confidence: medium
summary: "{subject} waits for a host name other than localhost"
match:
  signature:
    patterns:
      - 'waiting for non-localhost hostname to be assigned'
      - '(?:Failed to start|job is running for) (?:\S+ - )?Wait for a non-localhost hostname|node-valid-hostname\.service: (?:Failed with result|start operation timed out)'
    general: true
explanation: >-
  The kubelet does not start until the node has a real name. It comes from /etc/hostname, the ip=
  argument, DHCP, or the PTR record of the node's address. The line appears briefly in healthy boots. If
  it lasts, none of these gives a name.
next_steps:
  - text: On the node, see its name, and look up its address in reverse DNS.
    command: hostnamectl
  - text: Add a PTR record or a DHCP host name, or set a static name in the node's config.
    changes: true
references:
  - https://github.com/openshift/machine-config-operator/blob/main/templates/common/_base/files/usr-local-bin-mco-hostname.yaml
examples:
  fires:
    - message: 'mco-hostname[1201]: waiting for non-localhost hostname to be assigned'
  quiet:
    - message: 'node identified as worker-0.example.com'
