id: mirror-registry-files-missing
title: The mirror-registry installer lacks a file
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The mirror-registry installer lacks a file"
match:
  signature:
    patterns:
      - 'Could not find (?:image-archive\.tar|execution-environment\.tar|sqlite3\.tar|ssh key) at '
      - 'Both --sslCert and --sslKey must be provided together'
explanation: >-
  mirror-registry expects the tar files from its download beside the program, and an SSH key for the
  target host. Usually only the program was copied. Your own certificate must be given with its key.
next_steps:
  - text: List the folder that holds mirror-registry.
  - text: Unpack the whole archive in one folder and run it there. Pass --ssh-key for a remote host.
    changes: true
references:
  - https://github.com/quay/mirror-registry/tree/main/cmd
examples:
  fires:
    - message: 'Could not find execution-environment.tar at /opt/example/execution-environment.tar'
  quiet:
    - message: 'Loading execution environment from execution-environment.tar'
