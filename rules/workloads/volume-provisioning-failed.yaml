id: volume-provisioning-failed
title: A volume cannot be provisioned
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} gets no volume: the provisioner of StorageClass {class} fails"
match:
  signature:
    patterns:
      - '[Ff]ailed to provision volume with StorageClass "(?P<class>[^"]+)"'
    about: [PersistentVolumeClaim, Pod]
explanation: >-
  The provisioner tried to create the volume and failed. The rest of the message comes from the
  storage system, and often points at the class's parameters, the credentials or free capacity.
next_steps:
  - text: Read the provisioner's error.
    command: oc describe {object}
  - text: Check the class's parameters.
    command: oc get storageclass {class} -o yaml
  - text: Correct the class, or lift the quota or permission that the provisioner's error names.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
examples:
  fires:
    - message: 'failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = backend offline'
    - message: 'Failed to provision volume with StorageClass "thin": folder not found'
  quiet:
    - message: 'External provisioner is provisioning volume for claim "shop/web-data"'
