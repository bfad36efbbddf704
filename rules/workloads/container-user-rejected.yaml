id: container-user-rejected
title: A container would run as root against its own policy
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} must not run as root, and its user is root or cannot be checked"
match:
  signature:
    patterns:
      - 'container has runAsNonRoot and image (?:will run as root|has non-numeric user)'
      - 'container''s runAsUser breaks non-root policy'
    about: [Pod]
explanation: >-
  The pod sets runAsNonRoot, but its user is root or is a name instead of a number. For a platform
  pod this usually means that an unexpected SecurityContextConstraints admitted it and assigned no
  user ID.
next_steps:
  - text: Read the openshift.io/scc annotation and the securityContext.
    command: oc get pod -n {namespace} {name} -o yaml
  - text: Look for a constraint that was added, changed or given a priority.
    command: oc get scc
  - text: Set a numeric non-root user in the image, or remove the one that the pod sets. Then delete the pod so that it is admitted again.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/kuberuntime/security_context_others.go
examples:
  fires:
    - message: 'container has runAsNonRoot and image will run as root'
    - message: 'Error: container has runAsNonRoot and image has non-numeric user (nobody), cannot verify user is non-root (pod: "web-0_shop(1a2b)", container: web)'
    - message: 'container''s runAsUser breaks non-root policy'
  quiet:
    - message: 'would violate PodSecurity "restricted:latest": runAsNonRoot != true'
