id: oc-mirror-selects-nothing
title: oc-mirror leaves out images, or finds none
severity: error
grace: 10m
confidence: medium
summary: "oc-mirror leaves out images, or finds none"
match:
  signature:
    patterns:
      - 'no related images found|SKIPPING bundle \S+ of operator|operator "[^"]+" not found in catalog'
    general: true
explanation: >-
  A package, channel or version range in the ImageSetConfiguration matches nothing in that catalog, or
  a bundle has an image reference that cannot be parsed. The package name is often not the operator's
  display name. What is left out cannot be installed from the mirror.
next_steps:
  - text: List the catalog's packages and channels with oc mirror list operators --catalog, and compare the names.
  - text: Correct the filter, and check it with --dry-run.
    changes: true
references:
  - https://github.com/openshift/oc-mirror/blob/main/internal/pkg/operator/catalog_handler.go
examples:
  fires:
    - message: '[ERROR] : no related images found'
  quiet:
    - message: 'No catalogs mirrored. Skipping CatalogSource file generation.'
