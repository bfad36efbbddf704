id: claim-missing
title: A PersistentVolumeClaim is missing
severity: error
grace: 10m
confidence: high
summary: "{subject} is missing or being deleted, and {victim} needs it"
match:
  signature:
    patterns:
      - 'persistentvolumeclaims? "(?P<claim>[^"]+)" (?:not found|is being deleted)'
    about: [Pod]
    blame: {kind: PersistentVolumeClaim, namespace: "{namespace}", name: "{claim}"}
explanation: >-
  A pod is not scheduled until every claim that it mounts exists. The claim was deleted, was never
  created, or is misspelt in the workload.
next_steps:
  - text: See which claims exist.
    command: oc get pvc -n {namespace}
  - text: Create the claim, or correct the configuration that names it.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
examples:
  fires:
    - cause: PersistentVolumeClaim/example/web-data
      message: '0/6 nodes are available: persistentvolumeclaim "web-data" not found. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
    - cause: PersistentVolumeClaim/example/web-data
      message: 'persistentvolumeclaim "web-data" is being deleted'
  quiet:
    - message: '0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
