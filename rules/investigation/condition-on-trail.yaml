id: condition-on-trail
title: Something on the trail reports trouble
severity: error
grace: 10m
summary: "{subject} reports {condition}, and {victim} depends on it"
match:
  check: condition-on-trail
explanation: >-
  This condition is not a known failure. It counts because the victim leads to the object that has it.
next_steps:
  - text: Read its conditions and events.
    command: oc describe {object}
examples:
  fires:
    - cause: Route/openshift-console/console
      objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'https://ui.example.com/health returns 503'}
        - kind: Route
          metadata: {name: console, namespace: openshift-console}
          spec: {host: ui.example.com}
          status:
            ingress:
              - conditions: [{type: Admitted, status: 'False', message: a route in another namespace holds this host}]
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'https://ui.example.com/health returns 503'}
        - kind: Route
          metadata: {name: console, namespace: openshift-console}
          spec: {host: ui.example.com}
          status:
            ingress:
              - conditions: [{type: Admitted, status: 'True', message: a route in another namespace holds this host}]
