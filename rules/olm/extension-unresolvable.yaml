id: extension-unresolvable
title: No catalog has the bundle that an extension asks for
severity: error
grace: 10m
confidence: high
persistent: true
summary: "{subject} asks for a bundle of {package} that no catalog offers"
match:
  signature:
    patterns:
      - 'no bundles found for package "(?P<package>[^"]+)"'
    about: [ClusterExtension]
    follows: [ClusterCatalog]
explanation: >-
  No serving catalog has that package in the version and channel asked for, or none that the
  installed version may be updated to.
next_steps:
  - text: Read spec.source.
    command: oc get {object} -o yaml
  - text: See whether the catalogs are serving.
    command: oc get clustercatalogs
  - text: Correct the package, version or channel, or add the catalog that has it.
    changes: true
references:
  - https://github.com/operator-framework/operator-controller/blob/main/internal/operator-controller/resolve/catalog.go
examples:
  fires:
    - message: 'no bundles found for package "shop" matching version "9.9.9"'
  quiet:
    - message: 'Desired state reached'
