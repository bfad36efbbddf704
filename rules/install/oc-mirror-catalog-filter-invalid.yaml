id: oc-mirror-catalog-filter-invalid
title: An oc-mirror filter leaves an invalid catalog
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The operator filters of the ImageSetConfiguration do not give a valid catalog"
match:
  signature:
    patterns:
      - 'the current default channel "[^"]*" for package "[^"]*" could not be determined'
      - 'The current default channel was not valid'
      - 'The rendered catalog is invalid'
      - 'error generating diff: '
      - 'multiple channel heads found in graph'
      - '(?:package|channel) does not exist in new model'
explanation: >-
  After filtering, each package must still have its default channel, and each channel must have
  exactly one newest version. Usually the chosen channels leave out the default one, or maxVersion
  cuts the update graph in two. A package or channel name may also be missing from this version of the
  catalog.
next_steps:
  - text: List the channels and versions with oc-mirror list operators --catalog CATALOG --package PACKAGE.
  - text: Add the default channel or set defaultChannel for the package. Remove maxVersion if a channel has several heads.
    changes: true
references:
  - https://github.com/openshift/oc-mirror/blob/main/v1/pkg/cli/mirror/operator.go
# Seen in https://github.com/openshift/oc-mirror/issues/509
# Seen in https://github.com/ibm-mas/ansible-devops/issues/1288
examples:
  fires:
    - message: 'error: error generating diff: the current default channel "stable" for package "demo-operator" could not be determined... ensure that your ImageSetConfiguration filtering criteria results in a package version that exists in the current default channel'
  quiet:
    - message: 'Rendering catalog image "registry.example.com/index:v4.14" with file-based catalog'
