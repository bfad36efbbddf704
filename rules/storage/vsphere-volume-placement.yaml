id: vsphere-volume-placement
title: The vSphere driver cannot find a datastore or VM
severity: error
grace: 10m
confidence: medium
summary: "The vSphere CSI driver cannot find a node's VM, or a datastore that all nodes share"
match:
  signature:
    patterns:
      - 'failed to get shared datastores (?:in|for) '
      - '[Nn]o shared datastores found'
      - 'No compatible datastores found for accessibility requirements'
      - 'failed to find VirtualMachine for node'
    general: true
    outranks: [volume-provisioning-failed, volume-attach-failed]
explanation: >-
  The driver looks up every node's VM in vCenter, then needs a datastore that all their hosts mount
  and that fits the storage policy. One host without the datastore, a Node whose VM is gone or in
  another datacenter, or missing vCenter privileges makes this fail.
next_steps:
  - text: Read the driver's log.
    command: oc logs -n openshift-cluster-csi-drivers deploy/vmware-vsphere-csi-driver-controller -c csi-driver
  - text: Mount the datastore on all hosts, or correct the datacenter, the storage policy or the account's privileges.
    changes: true
references:
  - https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/master/pkg/csi/service/vanilla/controller.go
  - https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/master/pkg/common/cns-lib/vsphere/virtualmachine.go
examples:
  fires:
    - message: 'failed to provision volume with StorageClass "thin-csi": rpc error: code = Internal desc = failed to get shared datastores in kubernetes cluster. Error: no shared datastores found among given NodeVMs'
  quiet:
    - message: 'Successfully provisioned volume pvc-1'
