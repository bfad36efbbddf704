id: oauth-metadata-missing
title: The API server does not publish the OAuth metadata
severity: error
grace: 10m
confidence: medium
summary: "{subject} is waiting for the API server to publish the OAuth metadata"
match:
  signature:
    patterns:
      - 'discovery through endpoint \S+/\.well-known/oauth-authorization-server failed: 404'
    follows: [authentication, ingress, kube-apiserver]
explanation: >-
  The API server publishes this only after the OAuth route has been admitted and a new API server
  revision has rolled out. The console cannot become ready before then.
next_steps:
  - text: See which step is missing.
    command: oc get clusteroperator ingress authentication kube-apiserver
# Seen in https://github.com/openshift/installer/issues/4037
examples:
  fires:
    - kind: Pod
      message: 'auth: error contacting auth provider (retrying in 10s): discovery through endpoint https://kubernetes.default.svc/.well-known/oauth-authorization-server failed: 404 Not Found'
  quiet:
    - kind: Pod
      message: 'auth: error contacting auth provider (retrying in 10s): request to OAuth issuer endpoint https://oauth-openshift.apps.demo.example.com/oauth/token failed: Head https://oauth-openshift.apps.demo.example.com: EOF'
