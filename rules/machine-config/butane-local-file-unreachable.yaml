id: butane-local-file-unreachable
title: Butane cannot embed a local file
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Butane cannot embed a local file"
match:
  signature:
    patterns:
      - 'local file paths are relative to a files directory that must be specified|local file path traverses outside the files directory'
      - 'root of tree must be a directory'
    outranks: [ignition-config-invalid, butane-config-invalid]
explanation: >-
  Butane reads local files and trees only from the folder given with --files-dir. The option is
  missing, or the path leads outside that folder. In a container, the folder must also be mounted.
next_steps:
  - text: Check that each local path is relative to one folder.
  - text: Run Butane with --files-dir and that folder.
    changes: true
references:
  - https://github.com/coreos/butane/blob/main/config/common/errors.go
examples:
  fires:
    - message: 'error at $.storage.files.0.contents.local, line 8 col 16: local file paths are relative to a files directory that must be specified with -d/--files-dir'
  quiet:
    - message: 'local: example.conf'
