id: ingress-change-needs-new-service
title: An IngressController change needs a new load balancer
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An IngressController change needs a new load balancer"
match:
  signature:
    patterns:
      - 'To effectuate this change, you must delete the service'
explanation: >-
  The cloud cannot change this setting on an existing load balancer. The operator stays Progressing
  until the router's Service is recreated or the change is undone.
next_steps:
  - text: Read the message for both commands.
    command: oc get ingresscontrollers -n openshift-ingress-operator -o yaml
  - text: If the change is wanted, delete the Service in a maintenance window.
    risk: Routes are down until the new load balancer and its DNS record are ready, and its address changes.
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/HEAD/pkg/operator/controller/ingress/load_balancer_service.go
examples:
  fires:
    - message: 'The IngressController scope was changed. To effectuate this change, you must delete the service'
  quiet:
    - message: 'scope is External'
