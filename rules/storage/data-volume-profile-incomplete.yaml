id: data-volume-profile-incomplete
title: CDI does not know which access mode to use
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "CDI does not know which access mode to use"
match:
  signature:
    patterns:
      - '[Ss]pec is missing accessMode'
      - 'no accessMode specified and StorageClass not found'
explanation: >-
  The DataVolume leaves the access mode to the storage class's StorageProfile, which is empty for a
  provisioner that CDI does not know. Or there is no default storage class.
next_steps:
  - text: Read the profiles.
    command: oc get storageprofiles -o yaml
  - text: Set claimPropertySets in the StorageProfile, or accessModes and storageClassName in the DataVolume.
    changes: true
references:
  - https://github.com/kubevirt/containerized-data-importer/blob/HEAD/pkg/controller/datavolume/util.go
examples:
  fires:
    - message: 'DataVolume.storage spec is missing accessMode and volumeMode, cannot get access mode from StorageProfile nfs'
    - message: 'no accessMode specified and StorageClass not found'
  quiet:
    - message: 'accessMode is ReadWriteMany'
