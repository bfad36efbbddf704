id: manifest-metadata-stale
title: A manifest's metadata does not fit the request
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A manifest's metadata does not fit the request"
match:
  signature:
    patterns:
      - 'resourceVersion should not be set on objects to be created'
      - 'must be specified for an update'
      - 'the namespace of the provided object does not match the namespace sent on the request'
      - 'Precondition failed: UID in precondition'
explanation: >-
  The manifest was exported from a live object and still has its resourceVersion, uid or namespace, or
  an update was sent without reading the object first. A controller also logs the UID form when the
  object was deleted while it worked, which then clears by itself.
next_steps:
  - text: Read the manifest's metadata and its last-applied-configuration annotation.
  - text: Remove resourceVersion, uid and a wrong namespace from the manifest, and use oc apply. In code, read the object before updating it.
    changes: true
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/storage/errors.go
  - https://github.com/openshift/kubernetes/blob/master/cmd/kubeadm/app/phases/addons/dns/manifests.go
  - https://github.com/kubernetes/apiserver/blob/master/pkg/registry/rest/meta.go
  - https://github.com/openshift/kubernetes/blob/master/pkg/registry/apps/deployment/storage/storage.go
examples:
  fires:
    - message: 'Error from server: resourceVersion should not be set on objects to be created'
    - message: 'metadata.resourceVersion: Invalid value: 0x0: must be specified for an update'
    - message: 'Error from server (BadRequest): the namespace of the provided object does not match the namespace sent on the request'
    - message: 'StorageError: invalid object, Code: 4, Precondition failed: UID in precondition: 1a, UID in object meta: 2b'
  quiet:
    - message: 'resourceVersion: "12"'
