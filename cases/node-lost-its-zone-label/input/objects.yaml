kind: List
items:
- {kind: Node, metadata: {name: a, labels: {disk.example.com/zone: east}}, status: {conditions: [{type: Ready, status: 'True'}]}}
- {kind: Node, metadata: {name: b, labels: {kubernetes.io/os: linux}}, status: {conditions: [{type: Ready, status: 'True'}]}}
- kind: PersistentVolume
  metadata: {name: data}
  spec:
    nodeAffinity:
      required:
        nodeSelectorTerms: [{matchExpressions: [{key: disk.example.com/zone, operator: In, values: [west]}]}]
- {kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {volumeName: data}, status: {phase: Bound}}
- kind: Pod
  metadata: {name: db, namespace: shop}
  spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: 'False'
      lastTransitionTime: '2024-01-01T11:00:00Z'
      message: '0/2 nodes are available: 2 node(s) had volume node affinity conflict.'
