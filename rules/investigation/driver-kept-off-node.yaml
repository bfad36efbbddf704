id: driver-kept-off-node
title: A CSI driver is kept off a node that needs it
severity: error
grace: 10m
confidence: high
summary: "{subject} {reason}"
match:
  check: driver-kept-off-node
explanation: >-
  A node can mount a volume only while a pod of its driver runs there. The DaemonSet looks whole,
  since it counts only the nodes that it may use.
next_steps:
  - text: Read its node selector and tolerations.
    command: oc get {object} -o yaml
  - text: Let the driver run on that node, or keep the pod to the nodes where it does.
    changes: true
references:
  - https://kubernetes-csi.github.io/docs/deploying.html
examples:
  fires:
    - cause: DaemonSet/csi/files-node
      objects:
        - kind: Pod
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {nodeName: a, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
          status: {phase: Pending, containerStatuses: [{name: db, state: {waiting: {reason: ContainerCreating}}}]}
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
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {nodeName: a, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
          status: {phase: Pending, containerStatuses: [{name: db, state: {waiting: {reason: ContainerCreating}}}]}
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
          spec:
            template:
              spec:
                volumes: [{hostPath: {path: /var/lib/kubelet/plugins/files.example.com}}]
                tolerations: [{operator: Exists}]
