items:
- kind: ClusterOperator
  metadata: {name: console}
  status:
    conditions:
      - type: Available
        status: 'False'
        lastTransitionTime: '2024-01-01T11:00:00Z'
        message: 'RouteHealthAvailable: failed to GET route (https://console.apps.example.com): Get "https://console.apps.example.com": EOF'
- kind: ClusterOperator
  metadata: {name: ingress}
  status:
    conditions:
      - type: Degraded
        status: 'True'
        lastTransitionTime: '2024-01-01T11:00:00Z'
        message: 'ingresscontroller "default" is degraded: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)'
- kind: IngressController
  metadata: {name: default, namespace: openshift-ingress-operator}
  spec:
    endpointPublishingStrategy:
      hostNetwork: {protocol: PROXY}
kind: List
