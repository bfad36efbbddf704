id: webhook-denied
title: An admission webhook denies a request
severity: error
grace: 10m
persistent: true
confidence: high
summary: "Admission webhook {webhook} denies a request that the cluster needs"
match:
  signature:
    patterns:
      - 'admission webhook "(?P<webhook>[^"]+)" denied the request'
    blame: {kind: Webhook, name: "{webhook}"}
explanation: >-
  The webhook is working, and refuses the object for the reason in the message. A policy engine
  that does not leave out the platform's namespaces can stop an install or update.
next_steps:
  - text: List the webhook configurations.
    command: oc get validatingwebhookconfigurations,mutatingwebhookconfigurations
  - text: Change the object so that it does what the webhook's message asks.
    changes: true
  - text: If it cannot comply, ask whoever owns the webhook whether the policy was meant for this namespace.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/admission/plugin/webhook/errors/statuserror.go
examples:
  fires:
    - cause: ValidatingWebhookConfiguration/check.example.com
      kind: Deployment
      message: 'Error creating: admission webhook "check.example.com" denied the request: an owner label is required'
  quiet:
    - message: 'Internal error occurred: failed calling webhook "check.example.com": context deadline exceeded'
