id: oc-mirror-invocation-wrong
title: oc-mirror is called with the wrong options
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The options of oc-mirror do not fit its version or workflow"
match:
  signature:
    patterns:
      - 'the use of the flag --v1 or --v2 is mandatory'
      - 'detected a v2 ImageSetConfiguration'
      - 'config GVK not recognized'
      - 'when destination is (?:docker|file)://, '
      - 'destination must have either file://'
      - '--workspace is mandatory'
      - 'no tar archives matching'
      - 'must specify --config or --from with registry destination'
explanation: >-
  oc-mirror v1 and v2 take different options and a different apiVersion: v1alpha2 for v1, and v2alpha1
  for v2. With --v2, a file:// target writes archives. A docker:// target needs --from with the folder
  of those archives, or --workspace to copy directly.
next_steps:
  - text: Compare the command and the apiVersion with the examples in the help.
    command: oc-mirror --v2 --help
references:
  - https://github.com/openshift/oc-mirror/blob/main/internal/pkg/cli/executor.go
  - https://github.com/openshift/oc-mirror/blob/main/cmd/oc-mirror/main.go
examples:
  fires:
    - message: '[ERROR]  : when destination is docker://, either --from (assumes disk to mirror workflow) or --workspace (assumes mirror to mirror workflow) need to be provided'
  quiet:
    - message: '[INFO]   : workflow mode: mirrorToDisk'
