id: identity-provider-invalid
title: An identity provider is misconfigured
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} has an identity provider that cannot be set up"
match:
  signature:
    patterns:
      - 'failed to apply IDP .+ config: '
      - 'error validating (?:secret|configMap) openshift-config/'
    blame: {kind: OAuth, name: cluster}
    follows: [dns]
explanation: >-
  The authentication operator cannot use one of the identity providers. A Secret or ConfigMap that
  it names in openshift-config is missing or lacks the expected key, or its server cannot be
  reached or trusted.
next_steps:
  - text: Read the identity providers.
    command: oc get oauth cluster -o yaml
  - text: Check that what they name exists.
    command: oc get secrets,configmaps -n openshift-config
  - text: Correct or remove that identity provider in OAuth cluster.
    risk: Its users cannot log in while it is removed.
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/configobservation/oauth/idp_conversions.go
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/operator/datasync/syncdata.go
examples:
  fires:
    - cause: OAuth/cluster
      message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: x509: certificate signed by unknown authority'
    - cause: OAuth/cluster
      message: 'OAuthServerConfigObservationDegraded: error validating secret openshift-config/users: missing required key: "htpasswd"'
  quiet:
    - message: 'OAuthServerConfigObservationDegraded: secret "v4-0-config-system-router-certs" not found'
