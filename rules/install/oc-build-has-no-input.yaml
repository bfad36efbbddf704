id: oc-build-has-no-input
title: A binary build was started without its input
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A binary build was started without its input"
match:
  signature:
    patterns:
      - 'has no valid source inputs'
explanation: >-
  The BuildConfig takes its source from an upload, which is not kept. So it cannot be started from the
  console, by a trigger or from an earlier build.
next_steps:
  - text: Check spec.source of the BuildConfig.
  - text: Run oc start-build with --from-dir, --from-file or --from-repo, or give the BuildConfig a Git source.
    changes: true
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/startbuild/startbuild.go
examples:
  fires:
    - message: 'error: build configuration example/app has no valid source inputs, if this is a binary build you must specify one of ''--from-dir'', ''--from-repo'', or ''--from-file'''
  quiet:
    - message: 'Uploading directory "." as binary input for the build ...'
