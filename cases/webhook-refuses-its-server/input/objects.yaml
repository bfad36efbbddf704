items:
- kind: Deployment
  metadata: {name: guard, namespace: guard}
  spec: {replicas: 1, selector: {matchLabels: {app: guard}}, template: {metadata: {labels: {app: guard}}, spec: {containers: [{name: guard}]}}}
  status:
    conditions:
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, lastTransitionTime: '2024-01-01T11:00:00Z'}
    - type: ReplicaFailure
      status: 'True'
      reason: FailedCreate
      lastTransitionTime: '2024-01-01T11:00:00Z'
      message: 'failed calling webhook "pods.example.com": Post "https://guard.guard.svc:443/validate": no endpoints available for service "guard"'
- {kind: Service, metadata: {name: guard, namespace: guard}, spec: {selector: {app: guard}}}
- kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
  - name: pods.example.com
    clientConfig: {service: {name: guard, namespace: guard}}
    rules: [{operations: [CREATE], apiGroups: [''], apiVersions: [v1], resources: [pods]}]
kind: List
