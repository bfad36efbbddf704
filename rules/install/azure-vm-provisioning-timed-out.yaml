id: azure-vm-provisioning-timed-out
title: An Azure VM never reports that it has booted
severity: error
grace: 10m
confidence: medium
summary: "An Azure VM started but did not finish its first boot"
match:
  signature:
    patterns:
      - 'OSProvisioningTimedOut'
      - 'OS Provisioning for VM \S+ did not finish in the allotted time'
    outranks: [infrastructure-provisioning-failed, machine-launch-failed]
explanation: >-
  A CoreOS machine reports to Azure only after Ignition has fetched its configuration. Control-plane
  and worker machines fetch it from api-int on port 22623, so the bootstrap machine, private DNS or
  the load balancer is usually at fault. The bootstrap machine fetches it from a storage URL, which
  may be blocked or expired.
next_steps:
  - text: Read the serial log of the VM under Boot diagnostics, and look for Ignition errors.
  - text: If only control-plane machines fail, read the journal on the bootstrap machine.
    command: journalctl -b -u release-image.service -u bootkube.service
# Seen in https://github.com/openshift/installer/issues/2165
examples:
  fires:
    - message: 'ERROR Error: Code="OSProvisioningTimedOut" Message="OS Provisioning for VM ''demo-x1-master-0'' did not finish in the allotted time."'
  quiet:
    - message: 'VM demo-x1-master-0 provisioning succeeded'
