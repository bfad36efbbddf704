id: router-pods-unscheduled
title: Router pods cannot be scheduled
severity: error
grace: 10m
confidence: low
summary: "{subject} reports that router pods fit on no node"
match:
  signature:
    patterns:
      - 'Some pods are not scheduled: Pod "router-'
    general: true
explanation: >-
  The IngressController wants more router pods than there are suitable nodes. Routers run on workers
  by default, and with host networking each needs ports 80 and 443 on a node of its own. Usually
  workers have not joined, their CSRs are pending, or nodePlacement matches no node.
next_steps:
  - text: Check for ready workers and pending CSRs.
    command: oc get nodes,csr
  - text: Compare replicas and nodePlacement with those nodes.
    command: oc get ingresscontrollers -n openshift-ingress-operator -o yaml
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/status.go
examples:
  fires:
    - message: 'PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod "router-default-6d5c-x2x7q" is not yet scheduled'
  quiet:
    - message: 'All pods are scheduled'
