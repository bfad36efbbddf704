id: scheduler-silent
title: The scheduler has stopped placing pods
severity: error
grace: 10m
settle: 1m
confidence: medium
summary: "The scheduler on {subject} has stopped: no new pod gets a node, or a reason why not"
match:
  check: scheduler-silent
explanation: >-
  A scheduler gives every new pod a node or a PodScheduled condition within seconds. Since this pod
  was created it has done neither for any, so it is down or has lost its lease.
next_steps:
  - text: See whether the scheduler's pod runs.
    command: oc get pods -n kube-system -l component=kube-scheduler -o wide
  - text: See who holds its lease, and when that was last renewed.
    command: oc get lease kube-scheduler -n kube-system -o yaml
  - text: Bring the scheduler back. With kubeadm, its manifest is in /etc/kubernetes/manifests on the control plane.
    changes: true
examples:
  fires:
    - cause: Node/control
      objects:
        - kind: Node
          metadata: {name: control, labels: {node-role.kubernetes.io/control-plane: ''}}
          status: {conditions: [{type: Ready, status: 'True'}]}
        - kind: Pod
          metadata: {name: web-1, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          status: {phase: Pending}
  quiet:
    - objects:
        - kind: Node
          metadata: {name: control, labels: {node-role.kubernetes.io/control-plane: ''}}
          status: {conditions: [{type: Ready, status: 'True'}]}
        - kind: Pod
          metadata: {name: web-1, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          status: {phase: Pending}
        - kind: Pod
          metadata: {name: web-2, namespace: shop, creationTimestamp: '2024-01-01T11:30:00Z'}
          spec: {nodeName: control}
          status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
