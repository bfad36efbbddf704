id: operator-webhook-certificate-missing
title: An operator's webhook server has no serving certificate
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An operator's webhook server has no serving certificate"
match:
  signature:
    patterns:
      - 'k8s-webhook-server/serving-certs/tls\.(?:crt|key): no such file or directory'
explanation: >-
  The operator serves a webhook and expects a TLS certificate in that folder. OLM, cert-manager or the
  service CA must create the Secret, and the Deployment must mount it. The file is also missing when the
  operator runs on a workstation.
next_steps:
  - text: Check that the Deployment mounts a Secret at that path, and that the Secret exists.
  - text: Annotate the webhook's Service with service.beta.openshift.io/serving-cert-secret-name and mount that Secret. For a local run of a scaffolded operator, set ENABLE_WEBHOOKS=false.
    changes: true
# Seen in https://github.com/kubernetes-sigs/kubebuilder/issues/1501
examples:
  fires:
    - message: 'problem running manager: open /tmp/k8s-webhook-server/serving-certs/tls.crt: no such file or directory'
  quiet:
    - message: 'Serving webhook server'
