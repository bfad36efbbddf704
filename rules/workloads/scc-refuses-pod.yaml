id: scc-refuses-pod
title: No SecurityContextConstraints admits a pod
severity: error
grace: 10m
confidence: high
summary: "{subject} cannot create pods: no SecurityContextConstraints admits them"
match:
  signature:
    patterns:
      - 'unable to validate against any security context constraint'
      - 'failed to retrieve the required SCC "'
explanation: >-
  The pod asks for privileges that none of the constraints open to its ServiceAccount allow. A
  role binding may be missing, or a default constraint was changed or deleted.
next_steps:
  - text: Read why each constraint refused.
    command: oc get events -n {namespace} --field-selector reason=FailedCreate
  - text: Look for changed or missing constraints.
    command: oc get scc
  - text: Remove the fixed user and group IDs and the privileges from the pod's securityContext, so that the default SCC fits.
    changes: true
  - text: If the program really needs them, find the narrowest SCC that allows them, such as nonroot-v2. Never edit a default SCC.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/github.com/openshift/apiserver-library-go/pkg/securitycontextconstraints/sccadmission/admission.go
examples:
  fires:
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider restricted-v2: .spec.securityContext.hostNetwork: Invalid value: true: Host network is not allowed to be used]'
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: failed to retrieve the required SCC "web": securitycontextconstraints.security.openshift.io "web" not found'
  quiet:
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: violates PodSecurity "restricted:latest": host namespaces (hostNetwork=true)'
