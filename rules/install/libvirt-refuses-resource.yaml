id: libvirt-refuses-resource
title: libvirt cannot create a network, volume or VM
severity: error
grace: 10m
confidence: medium
summary: "libvirt cannot create a network, volume or virtual machine"
match:
  signature:
    patterns:
      - 'Error (?:creating|defining|clearing) libvirt (?:domain|network|volume)'
      - 'failed to (?:create|start) libvirt ''crc'' network'
      - 'storage volume ''[^'']+'' (?:already exists|exists already)'
    outranks: [infrastructure-provisioning-failed]
explanation: >-
  libvirt refused the request, and the text after Message= says why. "Already in use" or "already
  exists" means that an earlier attempt left its network or volume behind. Other causes are a stopped
  firewalld, a missing storage pool and a QEMU that is too old.
next_steps:
  - text: List the networks, and look for one left over. Do the same for VMs and volumes.
    command: virsh -c qemu:///system net-list --all
  - text: Remove what an earlier attempt left, with openshift-install destroy cluster or crc cleanup.
    risk: This deletes the virtual machines of that attempt and their disks.
references:
  - https://github.com/crc-org/crc/blob/main/pkg/crc/preflight/preflight_checks_linux.go
# Seen in https://github.com/openshift/installer/issues/1918
# Seen in https://github.com/openshift/installer/issues/1767
# Seen in https://github.com/openshift/installer/issues/642
examples:
  fires:
    - message: 'ERROR Error: Error defining libvirt network: virError(Code=1, Domain=19, Message=''internal error: bridge name ''tt0'' already in use.'')'
  quiet:
    - message: 'libvirt_network.net: Creation complete after 5s'
