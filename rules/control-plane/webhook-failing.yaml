id: webhook-failing
title: An admission webhook cannot be called
severity: error
grace: 10m
confidence: high
summary: "Admission webhook {webhook} cannot be called, so the requests that it covers fail"
match:
  signature:
    # A webhook that fails open is logged in nearly the same words, and blocks nothing.
    patterns:
      - '(?:^|error occurred: )failed calling webhook "(?P<webhook>[^"]+)"(?:.*?https://(?P<service>[\w-]+)\.(?P<service_namespace>[\w-]+)\.svc)?'
    blame: {kind: Webhook, name: "{webhook}"}
explanation: >-
  The API server must ask this webhook before it accepts certain objects, and the call fails. The
  webhook's pods are down, its Service is gone or its certificate is not trusted. A configuration
  that was left behind by an uninstalled add-on does this too.
next_steps:
  - text: List the webhook configurations.
    command: oc get validatingwebhookconfigurations,mutatingwebhookconfigurations
  - text: Check the pods and endpoints behind it.
    command: oc get pods,endpoints -n {service_namespace}
  - text: Repair the webhook's server. If the add-on is gone, save and delete its webhook configuration.
    risk: Without its configuration, nothing enforces what the webhook did.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/util/webhook/error.go
examples:
  fires:
    - cause: Service/policy/checker
      kind: Deployment
      message: 'Error creating: Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://checker.policy.svc:443/validate?timeout=10s": no endpoints available for service "checker"'
    - cause: Service/policy/checker
      message: 'Internal error occurred: failed calling webhook "check.example.com": Post https://checker.policy.svc:443/validate?timeout=30s: x509: certificate has expired or is not yet valid'
    - cause: ValidatingWebhookConfiguration/check.example.com
      message: 'Internal error occurred: failed calling webhook "check.example.com": Post "https://hooks.example.com/validate": context deadline exceeded'
  quiet:
    - kind: Pod
      message: 'Failed calling webhook, failing open check.example.com: failed calling webhook "check.example.com": Post "https://checker.policy.svc:443/validate": context deadline exceeded'
