id: vsphere-privilege-missing
title: The vCenter account lacks a privilege
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} reports that the vCenter account lacks a privilege"
match:
  signature:
    patterns:
      - 'privileges missing for vSphere [\w ]+: '
      - '(?:mark vm as template|cloning virtual machine): ServerFaultCode: Permission to perform this operation was denied'
      - 'ServerFaultCode: NoPermission: RESOURCE'
    shared: cluster
    outranks: [cloud-permission-denied, install-config-invalid]
explanation: >-
  The account logs in, but its role lacks a privilege on the vCenter, cluster, datastore, port group
  or folder, or is not propagated to children. Cloning and marking as template are virtual machine
  provisioning privileges. queryAssociatedProfile needs the profile-driven storage view privilege
  (StorageProfile.View) on the vCenter itself.
next_steps:
  - text: Compare the account's roles on each object with the required vCenter privileges in the install documentation.
  - text: Add the missing privilege, and propagate it where the documentation says so.
    changes: true
# Seen in https://github.com/openshift/installer/issues/5298
# Seen in https://github.com/openshift/openshift-docs/issues/25015
examples:
  fires:
    - message: 'Error: failed to mark vm as template: ServerFaultCode: Permission to perform this operation was denied.'
    - message: 'error processing disk changes post-clone: disk.0: ServerFaultCode: NoPermission: RESOURCE (vm-1:2000), ACTION (queryAssociatedProfile)'
    - message: 'platform.vsphere.network: Internal error: privileges missing for vSphere Port Group: Network.Assign'
  quiet:
    - message: 'Cloning virtual machine example'
