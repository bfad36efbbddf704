id: volume-plugin-missing
title: No plugin handles this volume
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "No plugin handles this volume"
match:
  signature:
    patterns:
      - 'no (?:deletable )?volume plugin matched'
explanation: >-
  The class names a provisioner that cannot create volumes, such as kubernetes.io/no-provisioner or a
  removed in-tree plugin. Or a hand-made NFS or local volume has the reclaim policy Delete, which
  nothing can carry out.
next_steps:
  - text: Read the class's provisioner and the volume's reclaim policy.
    command: oc get storageclasses,pv
  - text: Create the PersistentVolume by hand with the policy Retain, or use a class with a CSI driver.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/volume/plugins.go
examples:
  fires:
    - message: 'Warning ProvisioningFailed no volume plugin matched name: kubernetes.io/no-provisioner'
  quiet:
    - message: 'volume plugin loaded'
