id: oauth-server-not-ready
title: The OAuth server has no ready pods
severity: error
grace: 10m
confidence: low
summary: "{subject} reports that the OAuth server has no ready pods, so logins fail"
match:
  signature:
    patterns:
      - 'oauth service endpoints are not ready'
      - 'No subsets found for the endpoints of oauth-server'
    general: true
explanation: >-
  No oauth-openshift pod is ready. The operator deploys them only after a router has admitted their
  Route, so this is normal for much of an install. If it lasts, ingress is usually not available,
  often because no worker has joined. Otherwise the pods crash on a bad identity provider setting.
next_steps:
  - text: Check ingress first.
    command: oc get clusteroperators ingress authentication
  - text: Check the OAuth pods and their Route.
    command: oc get pods,routes -n openshift-authentication
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/oauthendpoints/oauth_endpoints_controller.go
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/ingressstate/ingress_state_controller.go
examples:
  fires:
    - message: 'IngressStateEndpointsDegraded: No subsets found for the endpoints of oauth-server'
  quiet:
    - message: 'oauth service endpoints are ready'
