items:
- apiVersion: tuned.openshift.io/v1
  kind: Profile
  metadata: {name: worker-0, namespace: openshift-cluster-node-tuning-operator}
  status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'TuneD stderr: '}]}
kind: List
