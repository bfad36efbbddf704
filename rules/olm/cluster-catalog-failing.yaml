id: cluster-catalog-failing
title: An OLM v1 catalog cannot be fetched
severity: error
grace: 10m
confidence: medium
settle: 3m
summary: "{subject} {fails}"
match:
  check: cluster-catalog-failing
explanation: >-
  catalogd cannot pull or unpack the catalog's image, so extensions cannot be installed or updated
  from it.
next_steps:
  - text: Read its conditions and its image.
    command: oc describe {object}
  - text: Correct or mirror the image. On a disconnected cluster, set spec.availabilityMode of the default catalogs to Unavailable.
    changes: true
references:
  - https://github.com/operator-framework/operator-controller/blob/main/internal/catalogd/controllers/core/clustercatalog_controller.go
examples:
  fires:
    - cause: ClusterCatalog/shop
      objects:
        - {kind: ClusterCatalog, metadata: {name: shop}, status: {conditions: [{type: Progressing, status: 'True', reason: Retrying, message: it broke, lastTransitionTime: '2024-01-01T11:00:00Z'}]}}
  quiet:
    - objects:
        - {kind: ClusterCatalog, metadata: {name: shop}, status: {conditions: [{type: Progressing, status: 'True', reason: Succeeded, message: done, lastTransitionTime: '2024-01-01T11:00:00Z'}]}}
