id: admission-policy-lacks-parameters
title: An admission policy's binding finds no parameters
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot find its parameters, and so denies every request that it covers"
match:
  signature:
    patterns:
      - 'with binding ''(?P<binding>[^'']+)'' denied request: failed to configure binding'
    outranks: [admission-policy-denied]
    blame: {kind: ValidatingAdmissionPolicyBinding, name: "{binding}"}
explanation: >-
  The binding's paramRef leads to nothing. Without a namespace, the parameters are sought in the
  namespace of each request.
next_steps:
  - text: Read its paramRef.
    command: oc get {object} -o yaml
  - text: Create the parameters, or correct the reference.
    changes: true
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/validating-admission-policy/
examples:
  fires:
    - message: 'ValidatingAdmissionPolicy ''owner'' with binding ''owner-all'' denied request: failed to configure binding: no params found for policy binding'
      cause: ValidatingAdmissionPolicyBinding/owner-all
  quiet:
    - message: 'ValidatingAdmissionPolicy ''owner'' with binding ''owner-all'' denied request: no owner'
