id: load-balancer-not-provisioned
title: A load balancer is not provisioned
severity: error
grace: 10m
confidence: high
summary: "{subject} has no load balancer from the provider"
match:
  signature:
    patterns:
      - 'Error syncing load balancer: '
      - 'The LoadBalancer service is pending'
    follows: [cloud-controller-manager]
explanation: >-
  The Service of type LoadBalancer has been given no address. The provider refused it, often over
  subnets, their tags or free addresses, or nothing in this cluster provides load balancers.
next_steps:
  - text: Read the provider's error.
    command: oc get events -A --field-selector reason=SyncLoadBalancerFailed
  - text: Check the router pods and their Service.
    command: oc get pods,services -n openshift-ingress -o wide
  - text: Lift what the provider's error names, such as a quota, a permission or a subnet's tags.
    changes: true
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/resources/status/status.go
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
examples:
  fires:
    - message: 'LoadBalancerReady=False (SyncLoadBalancerFailed: The service-controller component is reporting SyncLoadBalancerFailed events like: Error syncing load balancer: failed to ensure load balancer: InvalidSubnet: Not enough IP space available in subnet-0a1b.)'
    - message: 'LoadBalancerReady=False (LoadBalancerPending: The LoadBalancer service is pending)'
  quiet:
    - message: 'LoadBalancerReady=False (SyncLoadBalancerFailed: The service-controller component is reporting SyncLoadBalancerFailed events like: Error syncing load balancer: failed to ensure load balancer: TooManyLoadBalancers: Exceeded quota of account 123456789012)'
