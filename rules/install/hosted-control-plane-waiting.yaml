id: hosted-control-plane-waiting
title: A hosted control plane is not available yet
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that a hosted control plane is not available yet"
match:
  signature:
    patterns:
      - 'Waiting for (?:hosted control plane (?:to be healthy|kubeconfig to be created)|Kube APIServer deployment to become available)'
      - 'Kube APIServer deployment not found|Ignition server deployment (?:not found|is not yet available)|The hosted control plane is not found'
      - 'Etcd volume claim \S+ pending: |APIServer endpoint \S+ is not healthy'
    general: true
explanation: >-
  A hosted cluster's control plane runs as pods on the management cluster, and they are not all ready.
  This is normal for the first minutes. If it lasts, etcd usually has no volume because there is no
  default storage class, the API has no load balancer, or pods cannot be scheduled or pull their
  images.
next_steps:
  - text: Read the conditions that are False.
    command: oc describe hostedclusters -A
  - text: On the management cluster, list the pods, claims and services of the control plane's namespace, which is named NAMESPACE-CLUSTER.
references:
  - https://github.com/openshift/hypershift/blob/main/control-plane-operator/controllers/hostedcontrolplane/hostedcontrolplane_controller.go
examples:
  fires:
    - message: 'Waiting for Kube APIServer deployment to become available'
  quiet:
    - message: 'Kube APIServer deployment is available'
