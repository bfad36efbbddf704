id: image-import-failed
title: An image stream cannot import an image
severity: error
grace: 10m
confidence: medium
summary: "An image stream cannot import its image"
match:
  signature:
    patterns:
      - 'with image import failures for these imagestreams'
      - '\bFailedImageImports\b'
      - 'you may not have access to the container image "'
    general: true
explanation: >-
  The OpenShift API server imports image streams itself. It needs a route to the registry, trust in
  its certificate, and a pull secret in the stream's namespace or the global one. A registry may also
  answer "unauthorized" for a name that does not exist. In a disconnected cluster the sample streams
  fail until they are mirrored or skipped.
next_steps:
  - text: Read the error under each tag. The samples are in the namespace openshift.
    command: oc describe imagestreams -n openshift
  - text: Correct the name, secret, proxy or CA, then run oc import-image. For samples in a disconnected cluster, set samplesRegistry or skippedImagestreams.
    changes: true
references:
  - https://github.com/openshift/cluster-samples-operator/blob/main/pkg/util/util.go
  - https://github.com/openshift/openshift-apiserver/blob/main/pkg/image/apiserver/importer/importer.go
examples:
  fires:
    - message: 'Samples installed at 4.14.8, with image import failures for these imagestreams: ruby php ; last import attempt 2024-01-01 11:00:00 +0000 UTC'
    - message: 'you may not have access to the container image "registry.example.com/shop/web:1"'
  quiet:
    - message: 'Samples installation successful at 4.14.8'
