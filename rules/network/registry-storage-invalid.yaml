id: registry-storage-invalid
title: The image registry's storage is not configured correctly
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The image registry has no usable storage in {subject}"
match:
  signature:
    patterns:
      - 'storage backend not configured|exactly one storage type should be configured'
      - 'cannot use ReadWriteOnce access mode with |PVC \S+ does not contain the necessary access modes'
    about: [ClusterOperator, ClusterVersion]
    blame: {kind: Config, name: cluster}
explanation: >-
  On platforms without object storage, the registry must be given storage before it can be
  managed. It takes exactly one kind, and a ReadWriteOnce claim works only with one replica and
  the Recreate rollout strategy.
next_steps:
  - text: Read spec.storage, spec.replicas and spec.rolloutStrategy.
    command: oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  - text: Configure exactly one kind of storage in spec.storage.
    risk: Images in the earlier storage are not moved.
references:
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/storage/storage.go
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/storage/pvc/pvc.go
examples:
  fires:
    - cause: Config/cluster
      message: 'Degraded: storage backend not configured'
    - cause: Config/cluster
      message: 'Progressing: Unable to apply resources: unable to sync storage configuration: cannot use ReadWriteOnce access mode with more than one replica of the image registry'
  quiet:
    - message: 'Available: The registry is removed'
