items:
- kind: ClusterOperator
  metadata: {name: monitoring}
  status:
    conditions:
      - type: Available
        status: 'False'
        lastTransitionTime: '2024-01-01T11:00:00Z'
        message: 'waiting for DeploymentRollout of openshift-monitoring/metrics'
- kind: ClusterOperator
  metadata: {name: service-ca}
  status:
    conditions:
      - {type: Available, status: 'True'}
- kind: Pod
  metadata: {name: metrics-1, namespace: openshift-monitoring, creationTimestamp: '2024-01-01T11:00:00Z', ownerReferences: [{kind: Deployment, name: metrics}]}
  spec: {nodeName: a}
  status:
    phase: Pending
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
    containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: 'secret "metrics-tls" not found'}}}]
- kind: Service
  metadata:
    name: metrics
    namespace: openshift-monitoring
    annotations: {service.beta.openshift.io/serving-cert-secret-name: metrics-tls}
- kind: ValidatingWebhookConfiguration
  metadata: {name: policy}
  webhooks: [{name: labels.example.com}]
- kind: Pod
  metadata: {name: service-ca-1, namespace: openshift-service-ca}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
kind: List
