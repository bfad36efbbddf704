id: catalog-content-invalid
title: An operator catalog's content is not valid
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An operator catalog's content is not valid"
match:
  signature:
    patterns:
      - 'multiple channel heads found in graph'
      - 'no channel head found in graph'
      - 'channel contains one or more stranded bundles'
      - 'default channel "\S+" not found in channels list'
      - 'has duplicate channel "'
explanation: >-
  opm checks that each channel is one chain of replaces and skips with one head, and that the default
  channel exists. Filtering a catalog by version or channel, as oc-mirror does, often breaks that; so
  does a hand-edited catalog. The catalog's pod will not serve it.
next_steps:
  - text: Run opm validate on the catalog, and read the package and channel that it names.
  - text: Widen the filter's version range and include the default channel, or correct the replaces and skips entries. Then rebuild the catalog.
    changes: true
references:
  - https://github.com/operator-framework/operator-registry/blob/HEAD/alpha/model/model.go
  - https://github.com/operator-framework/operator-registry/blob/HEAD/alpha/declcfg/declcfg_to_model.go
examples:
  fires:
    - message: 'invalid index: multiple channel heads found in graph: demo.v1.0.0, demo.v1.2.0'
    - message: 'invalid channel "stable": no channel head found in graph'
    - message: 'channel contains one or more stranded bundles: demo.v1.0.0'
    - message: 'invalid package "demo": default channel "stable" not found in channels list'
    - message: 'package "demo" has duplicate channel "stable"'
  quiet:
    - message: 'channel head is demo.v1.2.0'
