id: node-pressure
title: A node is short of disk, memory or process IDs
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} has {condition}"
match:
  object:
    kinds: [Node]
    conditions:
      - {type: DiskPressure, status: "True"}
      - {type: MemoryPressure, status: "True"}
      - {type: PIDPressure, status: "True"}
explanation: >-
  Under pressure the kubelet evicts pods and refuses new ones; short of memory, it refuses only
  BestEffort pods. It clears only when something frees the resource.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: See how full the disk is. If the kubelet refuses the debug pod, use SSH.
    command: oc debug node/{name} -- chroot /host df -h /var
  - text: See how much memory is in use.
    command: oc adm top node {name}
  - text: Free what the node lacks, or give it more.
    changes: true
examples:
  fires:
    - cause: Node/worker-0
      objects:
        - kind: Node
          metadata: {name: worker-0}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
              - {type: DiskPressure, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Node
          metadata: {name: worker-0}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
              - {type: DiskPressure, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
