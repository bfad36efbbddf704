id: oc-session-notice
title: oc reports how it attaches to a container
severity: note
confidence: medium
summary: "This message is harmless by itself: oc only says how it attaches to the container"
match:
  signature:
    patterns:
      - 'Defaulted container "[^"]+" out of: [a-z0-9, ()-]+$'
      - 'Unable to use a TTY - input is not a terminal or the right kind of file\s*$'
      - 'If you don''t see a command prompt, try pressing enter\.?\s*$'
    harmless: true
explanation: >-
  oc picked the default container of the pod, or runs the command without a terminal. The command
  still runs. It matters only if you wanted another container or an interactive shell.
next_steps:
  - text: Choose the container with -c. In scripts, leave out -t.
references:
  - https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/exec/exec.go
  - https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/util/podcmd/podcmd.go
examples:
  fires:
    - message: 'Unable to use a TTY - input is not a terminal or the right kind of file'
    - message: 'Defaulted container "app" out of: app, proxy'
  quiet:
    - message: 'error: unable to upgrade connection: container not found ("app")'
