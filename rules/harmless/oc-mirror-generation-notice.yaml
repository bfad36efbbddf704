id: oc-mirror-generation-notice
title: oc-mirror skips a file that it does not need
severity: note
confidence: medium
summary: "This message is harmless by itself: there was nothing of that kind to write"
match:
  signature:
    patterns:
      - 'No images by (?:tag|digests) were mirrored\. Skipping I[DT]MS generation|No catalogs mirrored\. Skipping \w+ file generation'
      - 'has both tag and digest : using '
    harmless: true
explanation: >-
  oc-mirror writes a mirror set or catalog source only for the kinds of content that it mirrored. For
  a reference with a tag and a digest, it says which it uses. It matters only if you expected
  operators or tagged images in this run.
next_steps:
  - text: If so, check the ImageSetConfiguration and the earlier lines of the run.
references:
  - https://github.com/openshift/oc-mirror/blob/main/internal/pkg/clusterresources/clusterresources.go
examples:
  fires:
    - message: '[INFO] : No catalogs mirrored. Skipping CatalogSource file generation.'
  quiet:
    - message: 'some errors occurred during the mirroring'
