id: storage-class-binds-immediately
title: A StorageClass makes a volume before its pod has a node
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so a volume gets its zone before its pod has a node"
match:
  setting:
    kind: StorageClass
    at: [volumeBindingMode]
    is: 'Immediate'
    when: 'volume node affinity conflict'
explanation: >-
  The volume may be made in a zone where the pod cannot run. WaitForFirstConsumer lets the scheduler
  choose first.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: StorageClass/fast
      objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {volumes: [{persistentVolumeClaim: {claimName: data}}]}
          status:
            phase: Pending
            conditions:
              - type: PodScheduled
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: '0/3 nodes are available: 3 node(s) had volume node affinity conflict.'
        - {kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {storageClassName: fast}}
        - {kind: StorageClass, metadata: {name: fast}, volumeBindingMode: Immediate}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {volumes: [{persistentVolumeClaim: {claimName: data}}]}
          status:
            phase: Pending
            conditions:
              - type: PodScheduled
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: '0/3 nodes are available: 3 node(s) had volume node affinity conflict.'
        - {kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {storageClassName: fast}}
        - {kind: StorageClass, metadata: {name: fast}}
