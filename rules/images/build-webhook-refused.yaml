id: build-webhook-refused
title: A build webhook's secret is wrong
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A build webhook's secret is wrong"
match:
  signature:
    patterns:
      - 'did not accept your secret'
explanation: >-
  The secret in the webhook's URL differs from the BuildConfig's trigger, or the URL is for another
  trigger type. oc describe prints a placeholder where the secret belongs.
next_steps:
  - text: Compare the URL with the trigger's secret, or the WebHookSecretKey of the Secret that it names.
  - text: Correct the URL in the Git server.
    changes: true
references:
  - https://github.com/openshift/openshift-apiserver/blob/HEAD/pkg/build/apiserver/registry/buildconfig/webhook.go
examples:
  fires:
    - message: 'the webhook "github" for "web" did not accept your secret'
  quiet:
    - message: 'webhook accepted'
