id: build-source-not-fetched
title: A build cannot fetch its source
severity: error
grace: 10m
confidence: medium
summary: "A build cannot fetch its source from Git"
match:
  signature:
    patterns:
      - 'failed to fetch requested repository "[^"]+" with provided credentials'
      - 'requested repository "[^"]+" not found'
      - 'provided context directory does not exist'
      - 'Failed to fetch the input source'
    outranks: [object-missing]
explanation: >-
  The build could not clone the repository or find its directory. A private repository needs a source
  secret, with a token in place of a password. Otherwise check the URL, the ref and contextDir, and
  the proxy and CA if the server does not answer.
next_steps:
  - text: Read the start of the build's log, and spec.source in its BuildConfig.
    command: oc get buildconfigs -o yaml
  - text: Correct the source, or add a secret with oc set build-secret --source.
    changes: true
references:
  - https://github.com/openshift/builder/blob/main/pkg/build/builder/source.go
  - https://github.com/openshift/builder/blob/main/pkg/build/builder/cmd/builder.go
  - https://github.com/openshift/builder/blob/main/pkg/build/builder/util/consts.go
examples:
  fires:
    - message: 'error: failed to fetch requested repository "https://git.example.com/shop/web.git" with provided credentials'
  quiet:
    - message: 'Cloning "https://git.example.com/shop/web.git" ...'
