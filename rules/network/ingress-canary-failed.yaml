id: ingress-canary-failed
title: The ingress canary cannot be reached
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot reach the canary Route through the *.apps address"
match:
  signature:
    patterns:
      - 'error sending canary HTTP [Rr]equest'
      - 'expected canary request body to contain'
    general: true
explanation: >-
  The ingress operator requests a test Route through the same DNS name and load balancer that users
  take. That fails if the *.apps record is wrong, if the load balancer does not send port 443 to the
  nodes with router pods, or if a proxy or firewall is in between. It is normal until the routers
  run.
next_steps:
  - text: See where the routers run, and compare that with the load balancer's backends.
    command: oc get pods -n openshift-ingress -o wide
  - text: Get the canary's host, then resolve it and request it from a node.
    command: oc get route canary -n openshift-ingress-canary
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/canary/http.go
examples:
  fires:
    - message: 'error performing canary route check: error sending canary HTTP Request: Timeout: context deadline exceeded'
  quiet:
    - message: 'canary route check succeeded'
