id: bare-metal-root-disk-unmatched
title: No disk of a host matches its root device hints
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} finds no disk that matches the host's rootDeviceHints"
match:
  signature:
    patterns:
      - 'No suitable device was found for deployment'
explanation: >-
  The agent found no disk that matches every hint. Without hints the host usually expects /dev/sda,
  which a server with only NVMe or virtio disks does not have. A RAID controller with no virtual disk
  shows no disk at all.
next_steps:
  - text: Compare spec.rootDeviceHints with the disks that inspection found.
    command: oc get baremetalhosts,hardwaredata -n openshift-machine-api -o yaml
  - text: Set rootDeviceHints to the wwn, the serialNumber or the by-path name of the right disk.
    risk: The disk that matches is erased.
references:
  - https://github.com/openstack/ironic-python-agent/blob/master/ironic_python_agent/hardware.py
  - https://github.com/openstack/ironic-python-agent/blob/master/ironic_python_agent/utils.py
examples:
  fires:
    - message: 'Image provisioning failed: No suitable device was found for deployment using these hints {''name'': ''s== /dev/sda''}'
  quiet:
    - message: 'Picked root device /dev/sda for node 1a2b'
