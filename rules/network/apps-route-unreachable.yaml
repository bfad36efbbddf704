id: apps-route-unreachable
title: Routes cannot be reached
severity: error
grace: 10m
confidence: medium
summary: The cluster's routes cannot be reached from inside it
match:
  signature:
    patterns:
      - '(?:Get|Head) "?https://(?:[\w-]+\.apps[.-]|(?:console-openshift-console|canary-openshift-ingress-canary)\.)\S+ (?:EOF|dial tcp [\d\[]|read tcp |context deadline exceeded|net/http: )'
      - 'failed to GET route: (?:EOF|dial tcp [\d\[]|read tcp |context deadline exceeded|net/http: )'
      - 'Canary route checks for the default ingress controller are failing'
      - '\w+ route is not admitted'
    follows: [ingress]
    blame: {kind: IngressController, namespace: openshift-ingress-operator, name: default}
explanation: >-
  A request from inside the cluster to one of its own routes gets no answer. The routers are not
  running, or the load balancer for the apps domain does not pass ports 80 and 443 to their nodes.
  Authentication and the console fail as a result.
next_steps:
  - text: Check the router pods and their Service.
    command: oc get pods,services -n openshift-ingress -o wide
  - text: Check that the wildcard record points at the load balancer, and that its back ends are the routers' nodes.
  - text: Correct the wildcard record, the load balancer's back ends or the firewall, whichever fails that check.
    changes: true
references:
  - https://github.com/openshift/console-operator/blob/main/pkg/console/controllers/healthcheck/controller.go
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/canary/controller.go
# Seen in https://github.com/openshift/installer/issues/3960
examples:
  fires:
    - cause: IngressController/openshift-ingress-operator/default
      message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.demo.example.com/healthz": EOF'
    - cause: IngressController/openshift-ingress-operator/default
      kind: Pod
      message: 'auth: error contacting auth provider (retrying in 10s): request to OAuth issuer endpoint https://oauth-openshift.apps.demo.example.com/oauth/token failed: Head https://oauth-openshift.apps.demo.example.com: dial tcp 192.0.2.6:443: connect: connection refused'
    - cause: IngressController/openshift-ingress-operator/default
      message: 'RouteHealthDegraded: failed to GET route: dial tcp 192.0.2.6:443: connect: connection refused'
    - cause: IngressController/openshift-ingress-operator/default
      message: 'CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)'
    - cause: IngressController/openshift-ingress-operator/default
      message: 'RouteHealthAvailable: console route is not admitted'
  quiet:
    - message: 'OAuthServerServiceEndpointAccessibleControllerAvailable: Get "https://172.30.35.204:443/healthz": context deadline exceeded'
