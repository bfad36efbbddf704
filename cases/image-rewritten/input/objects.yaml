items:
- kind: MutatingWebhookConfiguration
  metadata: {name: mirror, creationTimestamp: '2024-01-01T10:50:00Z'}
  webhooks: [{name: rewrite.example.com, rules: [{resources: [pods]}]}]
- kind: ReplicaSet
  metadata: {name: console-bbbbb, namespace: openshift-console, ownerReferences: [{kind: Deployment, name: console}]}
  spec: {template: {spec: {containers: [{name: main, image: 'registry.example.com/console:1'}]}}}
- kind: Pod
  metadata: {name: console-bbbbb-x7k2p, namespace: openshift-console, creationTimestamp: '2024-01-01T11:00:00Z', ownerReferences: [{kind: ReplicaSet, name: console-bbbbb}]}
  spec: {nodeName: a, containers: [{name: main, image: 'cache.example.com/console:1'}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
    containerStatuses:
      - name: main
        state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "cache.example.com/console:1"'}}
kind: List
