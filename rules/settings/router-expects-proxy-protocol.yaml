id: router-expects-proxy-protocol
title: The routers expect the PROXY protocol
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so its routers drop a connection that does not begin with a PROXY header"
match:
  setting:
    kind: IngressController
    name: default
    at: ['spec.endpointPublishingStrategy[].protocol']
    is: 'PROXY'
    when: '\.apps\..*(?:: EOF|connection reset by peer)'
    anywhere: true
explanation: >-
  The load balancer in front of the routers must send the PROXY header, and nothing may reach them
  around it.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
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
                message: 'Get "https://console.apps.example.com": EOF'
        - kind: IngressController
          metadata: {name: default, namespace: openshift-ingress-operator}
          spec: {endpointPublishingStrategy: {hostNetwork: {protocol: PROXY}}}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Get "https://console.apps.example.com": EOF'
        - {kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator}}
