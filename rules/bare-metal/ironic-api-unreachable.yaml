id: ironic-api-unreachable
title: The installer cannot reach Ironic on the bootstrap machine
severity: error
grace: 10m
confidence: medium
summary: "The installer cannot reach Ironic on the bootstrap machine"
match:
  signature:
    patterns:
      - 'could not contact Ironic API.*|BaremetalIronicAPITimeout|Unable to the reach provisioning service'
    general: true
explanation: >-
  On bare metal, Ironic runs in the bootstrap VM and provisions the control plane. It did not answer
  in time. Usually the VM could not pull its images because of DNS, proxy or pull secret, or it has no
  address on the right bridge, or the installer's host sends the request to a proxy.
next_steps:
  - text: Log in to the bootstrap VM and check the Ironic containers and their logs.
    command: sudo podman ps -a
  - text: Check both bridges on the provisioning host, and that no_proxy covers the provisioning network and the API address.
# Seen in https://github.com/openshift/installer/issues/6084
# Seen in https://github.com/openshift/installer/issues/5500
examples:
  fires:
    - message: 'Error: could not contact Ironic API: context deadline exceeded'
  quiet:
    - message: 'ironic_node_v1.openshift-master-host[0]: Still creating... [10s elapsed]'
