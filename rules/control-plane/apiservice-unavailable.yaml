id: apiservice-unavailable
title: An aggregated API is unavailable
severity: error
grace: 10m
settle: 1m
summary: "{subject} is unavailable"
match:
  check: apiservice-unavailable
explanation: >-
  The API server cannot use the server behind this API. Discovery then fails for every client, which
  stalls namespace deletion, garbage collection and some operators.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: See whether its Service has endpoints.
    command: oc get endpoints {service} -n {service_namespace}
  - text: If its add-on was removed, delete the APIService too.
    risk: Objects of that API can no longer be read.
examples:
  fires:
    - cause: APIService/v1.example.com
      objects:
        - kind: APIService
          metadata: {name: v1.example.com}
          status:
            conditions:
              - {type: Available, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: APIService
          metadata: {name: v1.example.com}
          status:
            conditions:
              - {type: Available, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
