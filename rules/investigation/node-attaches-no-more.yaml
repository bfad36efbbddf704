id: node-attaches-no-more
title: The node that a pod needs can attach no more volumes
severity: error
grace: 10m
confidence: high
summary: "{subject} has as many volumes as its CSI driver can attach, and nothing else keeps {victim} off it"
match:
  check: node-attaches-no-more
explanation: >-
  Each CSI driver says how many volumes a node can attach, and the scheduler keeps to that. The
  pod's volumes or selectors leave it no node that has room.
next_steps:
  - text: Compare each node's allocatable count.
    command: oc get csinodes -o yaml
  - text: Move other pods with volumes away, or add a node in the volume's zone.
    changes: true
examples:
  fires:
    - cause: Node/a
      objects:
        - {kind: Node, metadata: {name: a}}
        - {kind: CSINode, metadata: {name: a}, spec: {drivers: [{name: disk.example.com, allocatable: {count: 1}}]}}
        - {kind: PersistentVolume, metadata: {name: db}, spec: {csi: {driver: disk.example.com, volumeHandle: db-1}}}
        - kind: PersistentVolumeClaim
          metadata: {name: db, namespace: shop}
          spec: {volumeName: db}
          status: {phase: Bound}
        - kind: PersistentVolume
          metadata: {name: web}
          spec: {csi: {driver: disk.example.com, volumeHandle: web-1}}
        - kind: PersistentVolumeClaim
          metadata: {name: web, namespace: shop}
          spec: {volumeName: web}
          status: {phase: Bound}
        - kind: Pod
          metadata: {name: db, namespace: shop}
          spec: {nodeName: a, volumes: [{name: d, persistentVolumeClaim: {claimName: db}}]}
          status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {volumes: [{name: d, persistentVolumeClaim: {claimName: web}}]}
          status:
            phase: Pending
            conditions:
              - type: PodScheduled
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: '0/1 nodes are available: 1 node(s) exceed max volume count.'
  quiet:
    - objects:
        - {kind: Node, metadata: {name: a}}
        - {kind: CSINode, metadata: {name: a}, spec: {drivers: [{name: disk.example.com, allocatable: {count: 2}}]}}
        - {kind: PersistentVolume, metadata: {name: db}, spec: {csi: {driver: disk.example.com, volumeHandle: db-1}}}
        - kind: PersistentVolumeClaim
          metadata: {name: db, namespace: shop}
          spec: {volumeName: db}
          status: {phase: Bound}
        - kind: PersistentVolume
          metadata: {name: web}
          spec: {csi: {driver: disk.example.com, volumeHandle: web-1}}
        - kind: PersistentVolumeClaim
          metadata: {name: web, namespace: shop}
          spec: {volumeName: web}
          status: {phase: Bound}
        - kind: Pod
          metadata: {name: db, namespace: shop}
          spec: {nodeName: a, volumes: [{name: d, persistentVolumeClaim: {claimName: db}}]}
          status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {volumes: [{name: d, persistentVolumeClaim: {claimName: web}}]}
          status:
            phase: Pending
            conditions:
              - type: PodScheduled
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: '0/1 nodes are available: 1 node(s) exceed max volume count.'
