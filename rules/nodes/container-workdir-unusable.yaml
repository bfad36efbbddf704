id: container-workdir-unusable
title: A container cannot enter its working directory
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot enter its working directory {directory}"
match:
  signature:
    patterns:
      - 'chdir to cwd \("(?P<directory>[^"]*)"\) set in config\.json failed'
    outranks: [container-permission-denied, file-permission-denied, file-missing]
explanation: >-
  The directory comes from WORKDIR in the image or workingDir in the pod. OpenShift runs containers
  with an arbitrary user ID in group 0, so a directory that only one user may enter is denied.
next_steps:
  - text: Check the owner and mode of the directory in the image.
  - text: Give group 0 the same rights as the owner in the image, or set workingDir to another directory.
    changes: true
references:
  - https://github.com/opencontainers/runc/blob/main/libcontainer/init_linux.go
examples:
  fires:
    - message: 'container create failed: starting container process caused: chdir to cwd ("/home/app") set in config.json failed: permission denied'
  quiet:
    - message: 'chdir /home/app'
