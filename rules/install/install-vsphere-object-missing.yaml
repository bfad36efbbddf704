id: install-vsphere-object-missing
title: A vSphere object is not found
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "A vSphere inventory path does not lead to exactly one object"
match:
  signature:
    patterns:
      - '\b(?:network|datastore|datacenter|resource pool|folder|cluster) ''/[^'']+'' not found'
      - 'could not find datastore \S'
      - 'unable to find datacenter \S'
      - 'path ''[^'']+'' resolves to multiple \w+'
    outranks: [install-config-invalid, infrastructure-provisioning-failed]
explanation: >-
  vCenter has no object at that path, has several of that name, or hides it from this user. Names are
  case-sensitive. Objects inside folders need their full path, such as /datacenter/host/cluster.
next_steps:
  - text: List the inventory as the same vCenter user, and compare the paths.
    command: govc find /
  - text: Write the full path in the configuration, or give the user the documented privileges on that object.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/vsphere/validation.go
  - https://github.com/vmware/govmomi/blob/main/find/error.go
# Seen in https://github.com/okd-project/okd/issues/1780
examples:
  fires:
    - message: 'FATAL failed to fetch Terraform Variables: failed to generate asset "Terraform Variables": network ''/dc1/vlan20'' not found'
  quiet:
    - message: 'network "ovn-kubernetes" not found'
