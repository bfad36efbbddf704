id: pod-security-warning
title: A workload would not meet a pod security level that is not enforced
severity: note
confidence: medium
summary: "This message is harmless by itself: the object was accepted, with a warning about pod security"
match:
  signature:
    patterns:
      - 'would violate PodSecurity "'
    harmless: true
explanation: >-
  "Would violate" comes from the warn or audit level, which refuses nothing. A refusal says "violates
  PodSecurity" instead.
next_steps:
  - text: If pods are missing, read their controller's events. To end the warning, set the securityContext fields that it lists.
references:
  - https://github.com/kubernetes/pod-security-admission/blob/master/admission/admission.go
examples:
  fires:
    - message: 'Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false'
  quiet:
    - message: 'pods "web" is forbidden: violates PodSecurity "restricted:latest"'
