id: priority-class-missing
title: A PriorityClass is missing
severity: error
grace: 10m
confidence: high
summary: "{subject} does not exist, and {victim} needs it"
match:
  signature:
    patterns:
      - 'no PriorityClass with name (?P<class>\S+) was found'
    blame: {kind: PriorityClass, name: "{class}"}
explanation: >-
  The API server admits no pod that names an unknown PriorityClass. The class was deleted, or is
  misspelt in the pod template.
next_steps:
  - text: See which classes exist.
    command: oc get priorityclasses
  - text: Restore the class, or correct priorityClassName.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/plugin/pkg/admission/priority/admission.go
examples:
  fires:
    - cause: PriorityClass/shop-critical
      kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: no PriorityClass with name shop-critical was found'
  quiet:
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: pod rejected: RuntimeClass "sandboxed" not found'
