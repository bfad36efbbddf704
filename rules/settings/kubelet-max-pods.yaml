id: kubelet-max-pods
title: A KubeletConfig limits the pods of a node
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so its nodes take only so many pods"
match:
  setting:
    kind: KubeletConfig
    at: [spec.kubeletConfig.maxPods, spec.kubeletConfig.podsPerCore]
    when: 'Too many pods|OutOfpods'
    anywhere: true
    certain: true
explanation: >-
  The lower of maxPods and podsPerCore applies, and the platform's own pods count too.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: KubeletConfig/tuned
      objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          status:
            phase: Pending
            conditions:
              - type: PodScheduled
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: '0/3 nodes are available: 3 Too many pods.'
        - {kind: KubeletConfig, metadata: {name: tuned}, spec: {kubeletConfig: {maxPods: 20}}}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          status:
            phase: Pending
            conditions:
              - type: PodScheduled
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: '0/3 nodes are available: 3 Too many pods.'
        - {kind: KubeletConfig, metadata: {name: tuned}}
