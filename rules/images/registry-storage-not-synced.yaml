id: registry-storage-not-synced
title: The image registry operator cannot set up its storage
severity: error
grace: 10m
confidence: medium
summary: "The image registry operator cannot set up its storage"
match:
  signature:
    patterns:
      - 'unable to sync storage configuration'
    general: true
explanation: >-
  The operator could not create or use the bucket, container or claim in spec.storage. Its cloud
  credentials lack a permission, a policy forbids the storage account, the endpoint is unreachable, or
  two storage types are set.
next_steps:
  - text: Read the end of the message and the storage settings.
    command: oc get configs.imageregistry.operator.openshift.io cluster -o yaml
references:
  - https://github.com/openshift/cluster-image-registry-operator/blob/HEAD/pkg/resource/generator.go
examples:
  fires:
    - message: 'Unable to apply resources: unable to sync storage configuration: error'
  quiet:
    - message: 'storage configuration synced'
