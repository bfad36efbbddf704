id: address-taken
title: Something else has the host name or address
severity: error
grace: 10m
confidence: high
summary: "{subject} {reason}"
match:
  check: address-taken
explanation: >-
  A host name belongs to the oldest Route that asks for it, a Service takes all traffic to its
  external addresses, and the pod network all traffic to its range. Whatever else has that name or
  address is not reached.
next_steps:
  - text: Read it, and find out who needs it.
    command: oc get {object} -o yaml --show-managed-fields
  - text: Give one of the two another name or address. The range of the pod network cannot be moved after the install.
    risk: Whoever uses the one that you change must be told of the new name or address.
references:
  - https://github.com/openshift/router/blob/master/pkg/router/controller/unique_host.go
examples:
  fires:
    - cause: Route/maintenance/notice
      objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: no ingress for host console.apps.example.com in route console in namespace openshift-console
        - kind: Route
          metadata: {name: console, namespace: openshift-console, creationTimestamp: '2024-01-01T09:00:00Z'}
          spec: {host: console.apps.example.com}
          status:
            ingress:
              - conditions:
                  - type: Admitted
                    status: 'False'
                    reason: HostAlreadyClaimed
                    lastTransitionTime: '2024-01-01T11:00:00Z'
                    message: a route in another namespace holds console.apps.example.com and is older than console
        - kind: Route
          metadata: {name: notice, namespace: maintenance, creationTimestamp: '2024-01-01T08:00:00Z'}
          spec: {host: console.apps.example.com}
          status: {ingress: [{conditions: [{type: Admitted, status: 'True'}]}]}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: no ingress for host console.apps.example.com in route console in namespace openshift-console
        - kind: Route
          metadata: {name: console, namespace: openshift-console, creationTimestamp: '2024-01-01T09:00:00Z'}
          spec: {host: console.apps.example.com}
          status:
            ingress:
              - conditions:
                  - type: Admitted
                    status: 'False'
                    reason: HostAlreadyClaimed
                    lastTransitionTime: '2024-01-01T11:00:00Z'
                    message: a route in another namespace holds console.apps.example.com and is older than console
