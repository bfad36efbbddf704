items:
- kind: Node
  metadata: {name: a}
  status:
    conditions: [{type: Ready, status: 'True'}]
    capacity:
      pods: '250'
- kind: Node
  metadata: {name: b}
  status:
    conditions: [{type: Ready, status: 'True'}]
    capacity:
      pods: '250'
- kind: Node
  metadata: {name: c}
  status:
    conditions: [{type: Ready, status: 'True'}]
    capacity:
      pods: '40'
- kind: Pod
  metadata: {name: web-a, namespace: shop, ownerReferences: [{kind: StatefulSet, name: web}]}
  spec: {nodeName: a}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- kind: Pod
  metadata: {name: web-b, namespace: shop, ownerReferences: [{kind: StatefulSet, name: web}]}
  spec: {nodeName: b}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- kind: Pod
  metadata: {name: web-c, namespace: shop, ownerReferences: [{kind: StatefulSet, name: web}]}
  spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname}]}}}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: 'False'
        lastTransitionTime: '2024-01-01T11:00:00Z'
        message: "0/3 nodes are available: 1 Too many pods, 2 node(s) didn't match pod anti-affinity rules."
kind: List
