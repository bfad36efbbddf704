id: catalog-cache-stale
title: A catalog image's cache does not match its content
severity: error
grace: 10m
persistent: true
confidence: high
summary: "A catalog pod stops because its cache does not match the catalog"
match:
  signature:
    patterns:
      - 'cache requires rebuild: cache reports digest as'
explanation: >-
  The catalog's files were changed or filtered after its cache was built, or the cache comes from
  another version of opm. This is mostly seen with mirrored or custom catalogs.
next_steps:
  - text: Find the catalog's image.
    command: oc get catalogsources -A -o yaml
  - text: Mirror the catalog again with a current oc-mirror, or build the cache again with the opm that serves it.
    changes: true
references:
  - https://github.com/operator-framework/operator-registry/blob/master/pkg/cache/cache.go
examples:
  fires:
    - message: 'level=fatal msg="integrity check failed: cache requires rebuild: cache reports digest as \"0a1b\", but computed digest is \"2c3d\""'
  quiet:
    - message: 'level=info msg="serving registry" configs=/configs port=50051'
