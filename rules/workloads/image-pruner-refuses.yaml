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
      - 'invalid (?:container |docker )?image reference "[^"]*": invalid reference format'
      - 'The following objects have invalid references'
    about: [Pod]
explanation: >-
  The pruner must know every image that is in use, so one reference that it cannot parse, in any
  namespace, fails its job. The registry's operator is then degraded, although the registry works.
next_steps:
  - text: Read which objects it lists.
    command: oc logs {object}
  - text: Correct or delete those objects, or set spec.ignoreInvalidImageReferences in the ImagePruner.
    changes: true
examples:
  fires:
    - message: 'ReplicaSet[shop/web-1]: invalid container image reference "web:${TAG}": invalid reference format'
  quiet:
    - message: 'Summary: deleted 12 images'
