items:
- kind: Node
  metadata: {name: a}
  status:
    conditions: [{type: Ready, status: 'True'}]
- kind: Node
  metadata:
    name: b
    annotations: {machine.openshift.io/machine: openshift-machine-api/worker-b}
  status:
    conditions:
      - {type: Ready, status: Unknown, message: Kubelet stopped posting node status., lastTransitionTime: '2024-01-01T11:00:00Z'}
- kind: Machine
  metadata:
    name: worker-b
    namespace: openshift-machine-api
    annotations: {machine.openshift.io/instance-state: stopped}
  status: {phase: Running, nodeRef: {name: b}}
kind: List
