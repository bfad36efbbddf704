id: performance-profile-reserves-resources
title: A PerformanceProfile sets much of a node aside
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so its nodes have less left for ordinary pods"
match:
  setting:
    kind: PerformanceProfile
    at: [spec.hugepages.pages, spec.cpu.reserved]
    when: 'Insufficient (?:memory|cpu)|OutOf(?:memory|cpu)'
    anywhere: true
explanation: >-
  Huge pages and reserved CPUs are taken from what the node can allocate to ordinary pods.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: PerformanceProfile/fast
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
        - {kind: PerformanceProfile, metadata: {name: fast, managedFields: [{manager: kubectl-edit, time: '2024-01-01T10:50:00Z'}]}, spec: {hugepages: {pages: [{size: 1G, count: 12}]}}}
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
        - {kind: PerformanceProfile, metadata: {name: fast}}
