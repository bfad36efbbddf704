id: router-source-ranges
title: The routers' load balancer allows only some addresses
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so its load balancer drops calls from other addresses"
match:
  setting:
    kind: IngressController
    name: default
    at: [spec.endpointPublishingStrategy.loadBalancer.allowedSourceRanges]
    when: '(?:\.apps\.|[Cc]anary).*(?&no-answer)'
    anywhere: true
explanation: >-
  The operators check routes from within the cluster, so the addresses from which its traffic leaves
  must be allowed too.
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
                message: 'Get "https://console.apps.example.com": dial tcp 192.0.2.9:443: i/o timeout'
        - kind: IngressController
          metadata: {name: default, namespace: openshift-ingress-operator}
          spec: {endpointPublishingStrategy: {loadBalancer: {allowedSourceRanges: [198.51.100.0/24]}}}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Get "https://console.apps.example.com": dial tcp 192.0.2.9:443: i/o timeout'
        - {kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator}}
