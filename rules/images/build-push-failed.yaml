id: build-push-failed
title: A build cannot push its image
severity: error
grace: 10m
confidence: medium
summary: "A build made its image but cannot push it to the registry"
match:
  signature:
    patterns:
      - 'Failed to push (?:image[:.]|the image to the registry)'
    general: true
    outranks: [server-error]
explanation: >-
  The rest of the message is the registry's answer. HTTP 500 from the internal registry usually means
  that its storage is full, unreachable or not writable. "unauthorized" means that the push secret is
  missing or wrong, or that the builder account may not push to that namespace.
next_steps:
  - text: For the internal registry, read its log.
    command: oc logs -n openshift-image-registry deploy/image-registry
  - text: For another registry, check spec.output and its pushSecret.
    command: oc get buildconfigs -o yaml
references:
  - https://github.com/openshift/builder/blob/main/pkg/build/builder/util.go
  - https://github.com/openshift/builder/blob/main/pkg/build/builder/util/consts.go
# Seen in https://github.com/openshift/origin/issues/13955
examples:
  fires:
    - message: 'error: build error: Failed to push image: received unexpected HTTP status: 500 Internal Server Error'
  quiet:
    - message: 'Pushing image registry.example.com/shop/web:latest ...'
