id: vsphere-clone-unsuitable
title: vSphere cannot make the machine as it was requested
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "vSphere cannot make the machine as it was requested"
match:
  signature:
    patterns:
      - 'cannot change the value of "thin_provisioned"'
      - 'Failure validating OVF import spec: |There are no active hosts in the cluster'
explanation: >-
  The imported template or its clone does not fit the target. A datastore or its storage policy can
  force another disk type than Terraform expects, as vSAN and NFS do. An import also needs a connected
  host, not in maintenance mode, in the named cluster.
next_steps:
  - text: Check the datastore's default storage policy and the state of the cluster's hosts.
  - text: Set diskType in install-config.yaml to match the datastore, or choose another datastore or cluster.
    changes: true
# Seen in https://github.com/okd-project/okd/issues/280
# Seen in https://github.com/RedHatOfficial/ocp4-vsphere-upi-automation/issues/7
examples:
  fires:
    - message: 'Error: error reconfiguring virtual machine: error processing disk changes post-clone: disk.0: cannot change the value of "thin_provisioned" - (old: true new: false)'
  quiet:
    - message: 'vsphere_virtual_machine.vm: Creation complete'
