id: connectivity-check-failed
title: A connectivity check failed
severity: warning
confidence: low
summary: "{target} could not be reached from the pod network"
match:
  check: connectivity-check-failed
explanation: >-
  The network operator probes the API servers, the load balancers and each node once a minute. A
  probe of one member fails whenever that member restarts.
next_steps:
  - text: See all the checks.
    command: oc get podnetworkconnectivitychecks -n openshift-network-diagnostics
examples:
  fires:
    - objects:
        - kind: PodNetworkConnectivityCheck
          metadata: {name: to-api, namespace: openshift-network-diagnostics}
          spec: {targetEndpoint: '192.0.2.1:6443'}
          status:
            outages: [{start: '2024-01-01T11:00:00Z', end: '2024-01-01T11:05:00Z', message: Connectivity restored}]
  quiet:
    - objects:
        - kind: PodNetworkConnectivityCheck
          metadata: {name: to-api, namespace: openshift-network-diagnostics}
          spec: {targetEndpoint: '192.0.2.1:6443'}
          status:
            outages: [{start: '2024-01-01T11:00:00Z', end: '2024-01-01T11:01:00Z', message: Connectivity restored}]
