id: kubelet-reserves-resources
title: A KubeletConfig reserves much of a node
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so its nodes have less left for pods"
match:
  setting:
    kind: KubeletConfig
    at: [spec.kubeletConfig.systemReserved, spec.kubeletConfig.kubeReserved]
    when: 'Insufficient (?:memory|cpu)|OutOf(?:memory|cpu)'
    anywhere: true
explanation: >-
  What is reserved is taken from what the node can allocate to pods.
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
                message: '0/3 nodes are available: 3 Insufficient memory.'
        - {kind: KubeletConfig, metadata: {name: tuned, managedFields: [{manager: kubectl-edit, time: '2024-01-01T10:50:00Z'}]}, spec: {kubeletConfig: {systemReserved: {memory: 12Gi}}}}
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
                message: '0/3 nodes are available: 3 Insufficient memory.'
        - {kind: KubeletConfig, metadata: {name: tuned}}
