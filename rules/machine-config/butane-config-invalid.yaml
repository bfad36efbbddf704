id: butane-config-invalid
title: Butane refuses a config
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Butane refuses a config"
match:
  signature:
    patterns:
      - 'Error translating config: (?:source config is invalid|config generated was invalid|Error unmarshaling yaml)|Config produced warnings and --strict was specified'
      - '(?:is|are) not supported in this spec version|cannot be used for kernel arguments in this spec version|machineconfiguration\.openshift\.io/role label is required'
      - 'only one of the following can be set: (?:inline|contents)|(?:is required|must be under /etc or /var) if with_mount_unit is true'
    outranks: [ignition-config-invalid]
explanation: >-
  The lines that start with "error at" or "warning at" give the field and its line. Wrong indentation
  is the usual cause. The openshift variant also needs a role label, and refuses what the machine
  config operator cannot apply, such as links, directories and users other than core.
next_steps:
  - text: Check the file with butane --strict, and compare each named field with the specification for its variant and version.
references:
  - https://github.com/coreos/butane/blob/main/config/common/errors.go
examples:
  fires:
    - message: 'Error translating config: source config is invalid'
    - message: 'error at $.storage.links.0, line 9 col 7: links are not supported in this spec version'
  quiet:
    - message: 'version: 4.16.0'
