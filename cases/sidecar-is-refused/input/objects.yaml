items:
- kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web}]}}}
  status:
    conditions:
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, lastTransitionTime: '2024-01-01T11:00:00Z'}
    - type: ReplicaFailure
      status: 'True'
      reason: FailedCreate
      lastTransitionTime: '2024-01-01T11:00:00Z'
      message: 'pods "web-" is forbidden: unable to validate against any security context constraint: [provider restricted-v2: .containers[1].runAsUser: Invalid value: 1337]'
- kind: MutatingWebhookConfiguration
  metadata: {name: mesh}
  webhooks:
  - name: inject.example.com
    rules: [{operations: [CREATE], apiGroups: [''], apiVersions: [v1], resources: [pods]}]
kind: List
