id: cluster-extension-failing
title: An OLM v1 extension fails
severity: error
grace: 10m
confidence: medium
settle: 3m
follows: [ClusterCatalog]
summary: "{subject} {fails}"
match:
  check: cluster-extension-failing
explanation: >-
  OLM keeps retrying, or has given up until the extension is changed. The message of its Progressing
  condition says what stops it.
next_steps:
  - text: Read its conditions.
    command: oc describe {object}
  - text: See whether the catalogs are serving.
    command: oc get clustercatalogs
references:
  - https://github.com/operator-framework/operator-controller/blob/main/internal/operator-controller/controllers/common_controller.go
examples:
  fires:
    - cause: ClusterExtension/shop
      objects:
        - {kind: ClusterExtension, metadata: {name: shop}, status: {conditions: [{type: Progressing, status: 'True', reason: Retrying, message: it broke, lastTransitionTime: '2024-01-01T11:00:00Z'}]}}
    - cause: ClusterExtension/shop
      objects:
        - {kind: ClusterExtension, metadata: {name: shop}, status: {conditions: [{type: Progressing, status: 'False', reason: Blocked, message: it broke, lastTransitionTime: '2024-01-01T11:00:00Z'}]}}
  quiet:
    - objects:
        - {kind: ClusterExtension, metadata: {name: shop}, status: {conditions: [{type: Progressing, status: 'True', reason: Succeeded, message: done, lastTransitionTime: '2024-01-01T11:00:00Z'}]}}
