id: libvirt-unreachable
title: libvirt cannot be reached
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot connect to libvirt"
match:
  signature:
    patterns:
      - 'virError\(Code=38, Domain=7'
      - 'could not connect to libvirt'
      - 'failed to connect to Libvirt daemon'
    outranks: [install-config-invalid, infrastructure-provisioning-failed]
explanation: >-
  The connection to the libvirt daemon failed. The daemon or its socket unit is not running, the user
  is not in the libvirt group, or a firewall blocks a remote URI. With qemu+ssh, the SSH key and the
  host key must work without a prompt.
next_steps:
  - text: Try the same URI as the same user. For the local daemon, run this.
    command: virsh -c qemu:///system list --all
  - text: Start the libvirt socket units, or add the user to the libvirt group and log in again.
    changes: true
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
# Seen in https://github.com/openshift/installer/issues/4949
examples:
  fires:
    - message: 'ERROR Error: virError(Code=38, Domain=7, Message=''unable to connect to server at ''192.0.2.1:16509'': Connection refused'')'
  quiet:
    - message: 'Connected to libvirt'
