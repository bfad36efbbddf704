id: claim-has-no-volume
title: A pod waits for a volume
severity: error
grace: 10m
confidence: low
summary: "{subject} waits for a claim that has no volume"
match:
  signature:
    patterns:
      - 'pod has unbound immediate PersistentVolumeClaims'
      - 'nodes are available: .*node\(s\) didn''t find available persistent volumes to bind'
    about: [Pod]
    follows: [PersistentVolumeClaim]
explanation: >-
  One of the pod's claims is not bound, so the pod cannot be scheduled. The events of the claim
  say why no volume was found or made. Usually its StorageClass is missing, there is no default one, or
  its provisioner fails.
next_steps:
  - text: Read the events of the Pending claim.
    command: oc describe pvc -n {namespace}
  - text: Give the claim a storage class that can provision it, or create a volume that matches it.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding/binder.go
examples:
  fires:
    - message: '0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
    - message: '0/6 nodes are available: 6 node(s) didn''t find available persistent volumes to bind.'
  quiet:
    - message: '0/6 nodes are available: persistentvolumeclaim "web-data" not found.'
