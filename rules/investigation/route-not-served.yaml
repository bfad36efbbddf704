id: route-not-served
title: No router serves a route
severity: error
grace: 10m
confidence: high
summary: "{subject} {reason}"
match:
  check: route-not-served
explanation: >-
  An ingress controller serves only the routes that its route selector and its namespace selector
  both take in. A host's name leads to the controller of its domain, so no other can stand in.
next_steps:
  - text: Look at it.
    command: oc get {object} -o yaml
  - text: Label the route or its namespace, or widen the selector.
    risk: The route becomes reachable for whoever can reach those routers.
references:
  - https://github.com/openshift/api/blob/master/operator/v1/types_ingress.go
examples:
  fires:
    - cause: IngressController/openshift-ingress-operator/default
      objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: route openshift-console/console is not admitted
        - {kind: Route, metadata: {name: console, namespace: openshift-console, labels: {type: own}}}
        - kind: IngressController
          metadata: {name: default, namespace: openshift-ingress-operator}
          spec: {routeSelector: {matchLabels: {type: public}}}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: route openshift-console/console is not admitted
        - {kind: Route, metadata: {name: console, namespace: openshift-console, labels: {type: public}}}
        - kind: IngressController
          metadata: {name: default, namespace: openshift-ingress-operator}
          spec: {routeSelector: {matchLabels: {type: public}}}
