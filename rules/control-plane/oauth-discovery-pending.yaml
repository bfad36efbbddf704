id: oauth-discovery-pending
title: An API server does not yet publish the OAuth address
severity: error
grace: 10m
confidence: low
summary: "{subject} waits for every kube-apiserver to publish the OAuth metadata"
match:
  signature:
    patterns:
      - 'kube-apiserver oauth endpoint \S+ is not yet served'
      - 'need at least \d+ kube-apiservers, got \d+'
    general: true
explanation: >-
  Each kube-apiserver must roll out a revision with the OAuth server's address before authentication
  is available. That takes several minutes for each node and is normal in an install. If it lasts,
  the kube-apiserver rollout is stuck, or a control-plane node is missing.
next_steps:
  - text: Check the rollout.
    command: oc get clusteroperator kube-apiserver
  - text: Check the control-plane nodes.
    command: oc get nodes -l node-role.kubernetes.io/master
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/readiness/wellknown_ready_controller.go
examples:
  fires:
    - message: 'WellKnownAvailable: kube-apiserver oauth endpoint https://192.0.2.10:6443/.well-known/oauth-authorization-server is not yet served and authentication operator keeps waiting'
  quiet:
    - message: 'kube-apiserver oauth endpoint is served'
