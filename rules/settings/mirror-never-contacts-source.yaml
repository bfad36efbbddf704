id: mirror-never-contacts-source
title: A mirror set forbids the source registry
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so an image that the mirrors lack is not pulled from its source"
match:
  setting:
    kind: ImageDigestMirrorSet
    at: ['spec.imageDigestMirrors[].mirrorSourcePolicy']
    is: 'NeverContactSource'
    when: 'is blocked in '
    anywhere: true
    certain: true
explanation: >-
  With NeverContactSource, the source is marked as blocked on every node, so an image must be in a
  mirror.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: ImageDigestMirrorSet/mirrors
      objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'pulling image: registry quay.io is blocked in /etc/containers/registries.conf'
        - kind: ImageDigestMirrorSet
          metadata: {name: mirrors}
          spec: {imageDigestMirrors: [{source: quay.io, mirrorSourcePolicy: NeverContactSource}]}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'pulling image: registry quay.io is blocked in /etc/containers/registries.conf'
        - {kind: ImageDigestMirrorSet, metadata: {name: mirrors}}
