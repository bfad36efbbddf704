id: runtime-class-missing
title: A RuntimeClass is missing
severity: error
grace: 10m
confidence: high
summary: "{subject} does not exist, and {victim} needs it"
match:
  signature:
    patterns:
      - 'pod rejected: RuntimeClass "(?P<class>[^"]+)" not found'
    blame: {kind: RuntimeClass, name: "{class}"}
explanation: >-
  The API server admits no pod that names an unknown RuntimeClass. The operator that provides the
  class may not be installed, or the name is misspelt.
next_steps:
  - text: See which classes exist.
    command: oc get runtimeclasses
  - text: Restore the class, or correct runtimeClassName.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/plugin/pkg/admission/runtimeclass/admission.go
examples:
  fires:
    - cause: RuntimeClass/sandboxed
      kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: pod rejected: RuntimeClass "sandboxed" not found'
  quiet:
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: no PriorityClass with name shop-critical was found'
