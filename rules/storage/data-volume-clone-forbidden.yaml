id: data-volume-clone-forbidden
title: A user may not clone a volume from another namespace
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A user may not clone a volume from another namespace"
match:
  signature:
    patterns:
      - 'has insufficient permissions in clone source namespace'
    general: true
    outranks: [webhook-denied]
explanation: >-
  Cloning across namespaces needs the create verb on datavolumes/source in the source namespace. For a
  virtual machine's template, the machine's service account is checked and not the person who creates
  it.
next_steps:
  - text: Read the user and the namespace in the message.
  - text: Bind a role with that permission to that user, in the source namespace only.
    changes: true
references:
  - https://github.com/kubevirt/containerized-data-importer/blob/HEAD/staging/src/kubevirt.io/containerized-data-importer-api/pkg/apis/core/v1beta1/authorize_utils.go
examples:
  fires:
    - message: 'User system:serviceaccount:shop:default has insufficient permissions in clone source namespace images'
  quiet:
    - message: 'clone succeeded'
