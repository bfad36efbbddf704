id: claim-volume-mismatch
title: A volume does not fit its claim or the nodes
severity: error
grace: 10m
confidence: high
summary: "{subject} {mismatch}"
match:
  check: claim-volume-mismatch
explanation: >-
  A claim binds only to a volume of its class that has its access modes and at least its size, and
  that no other claim has held. A pod runs only where its volume's node affinity allows.
next_steps:
  - text: Compare the claim, the volume and the labels of the nodes.
    command: oc get persistentvolumes -o wide
  - text: Provide a volume or a node that fits. Deleting a bound claim can delete its data.
    changes: true
examples:
  fires:
    - cause: PersistentVolumeClaim/shop/data
      objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
          status:
            phase: Pending
            conditions:
              - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'pod has unbound immediate PersistentVolumeClaims'}
        - kind: PersistentVolumeClaim
          metadata: {name: data, namespace: shop}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Gi}}}
          status: {phase: Pending}
        - kind: PersistentVolume
          metadata: {name: nfs}
          spec: {accessModes: [ReadWriteOnce], capacity: {storage: 100G}}
          status: {phase: Available}
    - cause: StorageClass/far
      objects:
        - kind: Node
          metadata: {name: a, labels: {zone: near}}
        - kind: StorageClass
          metadata: {name: far}
          allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [far]}]}]
        - kind: PersistentVolumeClaim
          metadata: {name: data, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {storageClassName: far}
          status: {phase: Pending}
        - kind: Pod
          metadata: {name: db-0, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {volumes: [{persistentVolumeClaim: {claimName: data}}]}
          status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', message: no volumes to bind}]}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
          status:
            phase: Pending
            conditions:
              - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'pod has unbound immediate PersistentVolumeClaims'}
        - kind: PersistentVolumeClaim
          metadata: {name: data, namespace: shop}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Gi}}}
          status: {phase: Pending}
        - kind: PersistentVolume
          metadata: {name: nfs}
          spec: {accessModes: [ReadWriteOnce], capacity: {storage: 100Gi}}
          status: {phase: Available}
