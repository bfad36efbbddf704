id: container-wrong-architecture
title: A program is not in a format the node can run
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot start: its program is not in a format the node can run"
match:
  signature:
    classes: [wrong-architecture]
    about: [Pod]
explanation: >-
  The image was most likely built for another processor architecture. A script without a #! line,
  or a damaged copy of the image on one node, gives the same error.
next_steps:
  - text: Compare the nodes' architectures with that of the image.
    command: oc get nodes -L kubernetes.io/arch
  - text: If only one node is affected, remove the image there so that it is pulled again.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'exec /usr/bin/web: exec format error'
    - message: 'standard_init_linux.go:228: exec user process caused: exec format error'
  quiet:
    - message: 'exec /usr/bin/web: permission denied'
