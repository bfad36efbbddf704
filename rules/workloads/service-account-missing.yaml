id: service-account-missing
title: A ServiceAccount is missing
severity: error
grace: 10m
confidence: high
summary: "{subject} does not exist, and {victim} needs it"
match:
  signature:
    patterns:
      - 'error looking up service account (?P<account_namespace>[\w-]+)/(?P<account>[\w.-]+): serviceaccounts? "[^"]+" not found'
    blame: {kind: ServiceAccount, namespace: "{account_namespace}", name: "{account}"}
explanation: >-
  The API server admits no pod whose ServiceAccount does not exist. The account was deleted, is
  misspelt in the pod template, or has not been created yet.
next_steps:
  - text: See which accounts exist.
    command: oc get serviceaccounts -n {namespace}
  - text: Restore the account and its role bindings, or correct serviceAccountName.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/plugin/pkg/admission/serviceaccount/admission.go
examples:
  fires:
    - cause: ServiceAccount/shop/web
      kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: error looking up service account shop/web: serviceaccount "web" not found'
  quiet:
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: error looking up service account shop/web: context deadline exceeded'
