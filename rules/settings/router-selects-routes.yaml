id: router-selects-routes
title: An ingress controller serves only some routes
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so its routers serve only the routes that match"
match:
  setting:
    kind: IngressController
    at: [spec.routeSelector, spec.namespaceSelector]
    when: 'not admitted'
    certain: true
explanation: >-
  A route or namespace selector on the default controller leaves out the platform's own routes too,
  unless they match.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: IngressController/openshift-ingress-operator/default
      objects:
        - kind: ClusterOperator
          metadata: {name: ingress}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: the canary route is not admitted
        - kind: IngressController
          metadata: {name: default, namespace: openshift-ingress-operator}
          spec: {routeSelector: {matchLabels: {type: public}}}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: ingress}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: the canary route is not admitted
        - {kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator}}
