id: claim-waits-for-provisioner
title: A claim waits for its provisioner
severity: error
grace: 10m
confidence: medium
summary: "A claim waits for its storage driver to create a volume"
match:
  signature:
    patterns:
      - '[Ww]aiting for a volume to be created,? either by (?:the )?external provisioner'
    general: true
explanation: >-
  Every dynamically provisioned claim gets this event, and it normally ends within a minute. If the
  claim stays Pending with no ProvisioningFailed event, the driver's controller is not running, or the
  StorageClass names a driver that is not installed.
next_steps:
  - text: Compare the class's provisioner with the installed drivers.
    command: oc get storageclasses,csidrivers
  - text: Read the log of the csi-provisioner container in the driver's controller pod.
    command: oc get pods -n openshift-cluster-csi-drivers
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
examples:
  fires:
    - message: 'Waiting for a volume to be created either by the external provisioner ''disk.example.com'' or manually by the system administrator.'
  quiet:
    - message: 'Successfully provisioned volume pvc-1'
