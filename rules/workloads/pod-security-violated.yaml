id: pod-security-violated
title: Pod security admission refuses a pod
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot create pods: they violate the pod security level {level}"
match:
  signature:
    patterns:
      - 'violates PodSecurity "(?P<level>[^"]+)"'
explanation: >-
  The namespace enforces a pod security level that this pod does not meet. Either the namespace's
  pod-security.kubernetes.io/enforce label is stricter than it should be, or the pod asks for too
  much.
next_steps:
  - text: Read the enforced level.
    command: oc get namespace {namespace} --show-labels
  - text: Correct the label, or change the fields that the message lists.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/pod-security-admission/admission/admission.go
examples:
  fires:
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: violates PodSecurity "restricted:latest": host namespaces (hostNetwork=true)'
  quiet:
    - kind: Deployment
      message: 'would violate PodSecurity "restricted:latest": host namespaces (hostNetwork=true)'
