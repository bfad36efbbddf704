id: volume-in-use
title: Another pod has a volume to itself
severity: error
grace: 10m
confidence: high
summary: "{subject} {reason}"
match:
  check: volume-in-use
explanation: >-
  A ReadWriteOnce volume is attached to one node at a time, and a ReadWriteOncePod volume is used by
  one pod. A rolling update of a Deployment runs into this, since the old pod waits for the new one.
next_steps:
  - text: See which pods use it.
    command: oc describe {object}
  - text: Let only one pod use it at a time, as with the Recreate strategy, or give each pod a claim of its own. Never force a detach while the other pod runs.
    risk: The workload is down between its pods.
references:
  - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
examples:
  fires:
    - cause: PersistentVolumeClaim/shop/data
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
                message: '0/1 nodes are available: 1 node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod.'
        - kind: PersistentVolumeClaim
          metadata: {name: data, namespace: shop}
          spec: {accessModes: [ReadWriteOncePod]}
        - kind: Pod
          metadata: {name: backup, namespace: shop}
          spec: {nodeName: a, volumes: [{persistentVolumeClaim: {claimName: data}}]}
          status: {phase: Running}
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
                message: '0/1 nodes are available: 1 node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod.'
        - kind: PersistentVolumeClaim
          metadata: {name: data, namespace: shop}
          spec: {accessModes: [ReadWriteOncePod]}
        - kind: Pod
          metadata: {name: backup, namespace: shop}
          spec: {nodeName: a, volumes: [{persistentVolumeClaim: {claimName: data}}]}
          status: {phase: Succeeded}
