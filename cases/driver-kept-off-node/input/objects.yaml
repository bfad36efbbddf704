items:
- kind: Pod
  metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
  spec: {nodeName: a, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
  status:
    phase: Pending
    containerStatuses: [{name: db, state: {waiting: {reason: ContainerCreating}}}]
- kind: Event
  involvedObject: {kind: Pod, name: db, namespace: shop}
  type: Warning
  reason: FailedMount
  message: driver name files.example.com not found in the list of registered CSI drivers
  lastTimestamp: '2024-01-01T11:58:00Z'
- kind: Node
  metadata: {name: a}
  spec: {taints: [{key: gpu, effect: NoSchedule}]}
  status: {conditions: [{type: Ready, status: 'True'}]}
- kind: DaemonSet
  metadata: {name: files-node, namespace: csi}
  spec: {template: {spec: {volumes: [{hostPath: {path: /var/lib/kubelet/plugins/files.example.com}}]}}}
kind: List
