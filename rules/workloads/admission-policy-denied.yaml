id: admission-policy-denied
title: A ValidatingAdmissionPolicy denies a request
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} denies a request that the cluster needs"
match:
  signature:
    patterns:
      - 'ValidatingAdmissionPolicy ''(?P<policy>[^'']+)'' (?:with binding ''[^'']+'' )?denied request'
    blame: {kind: ValidatingAdmissionPolicy, name: "{policy}"}
explanation: >-
  The policy's expressions reject the object, or cannot be evaluated. A policy that does not leave
  out the platform's namespaces can stop an install or update.
next_steps:
  - text: Read the policy.
    command: oc get validatingadmissionpolicy {name} -o yaml
  - text: See what it is bound to.
    command: oc get validatingadmissionpolicybindings
  - text: Change the object so that it does what the policy's message asks.
    changes: true
  - text: If it cannot comply, ask whoever owns the policy whether its binding was meant for this namespace.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/admission/plugin/policy/validating/dispatcher.go
examples:
  fires:
    - cause: ValidatingAdmissionPolicy/require-owner
      kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: ValidatingAdmissionPolicy ''require-owner'' with binding ''require-owner-all'' denied request: an owner label is required'
  quiet:
    - kind: Deployment
      message: 'Validation failed for ValidatingAdmissionPolicy ''require-owner'' with binding ''require-owner-all'': an owner label is required'
