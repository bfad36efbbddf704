id: image-pruner-refuses
title: The image pruner refuses to run
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The image pruner stops at an object whose image reference is not valid"
match:
  signature:
    patterns:
      - '\b(?P<kind>[A-Z][A-Za-z]+)\[(?P<owner_namespace>[a-z0-9-]+)/(?P<owner>[a-z0-9.-]+)\]: invalid (?:container |docker )?image reference'
      - 'invalid (?:container |docker )?image reference "[^"]*": invalid reference format'
      - 'The following objects have invalid references'
    about: [Pod]
    blame: {kind: "{kind}", namespace: "{owner_namespace}", name: "{owner}"}
explanation: >-
  The pruner must know every image that is in use, so one reference that it cannot parse, in any
  namespace, fails its job. The registry's operator is then degraded, although the registry works.
next_steps:
  - text: Read the object's images. The pruner's log lists every such object.
    command: oc get {object} -o yaml
  - text: Correct or delete those objects, or set spec.ignoreInvalidImageReferences in the ImagePruner.
    changes: true
examples:
  fires:
    - message: 'ReplicaSet[shop/web-1]: invalid container image reference "web:${TAG}": invalid reference format'
      cause: ReplicaSet/shop/web-1
  quiet:
    - message: 'Summary: deleted 12 images'
