id: registry-not-allowed
title: The image configuration forbids a registry
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so no node may pull from some registries"
match:
  setting:
    kind: Image
    name: cluster
    at: [spec.registrySources.allowedRegistries, spec.registrySources.blockedRegistries]
    when: 'rejected by policy|is blocked in '
    anywhere: true
    certain: true
explanation: >-
  With allowedRegistries, every registry that is not listed is refused, also those that the platform
  pulls from.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: Image/cluster
      objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'pulling image: Running image docker://quay.io/a/b is rejected by policy'
        - kind: Image
          metadata: {name: cluster}
          spec: {registrySources: {allowedRegistries: [registry.example.com]}}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'pulling image: Running image docker://quay.io/a/b is rejected by policy'
        - {kind: Image, metadata: {name: cluster}}
