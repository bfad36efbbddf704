id: ignition-setting-ignored
title: Part of an Ignition or Butane config will not have the intended effect
severity: warning
grace: 10m
confidence: medium
summary: "Part of an Ignition or Butane config will not have the intended effect"
match:
  signature:
    patterns:
      - 'warning at \$\S*.{0,40}: [Uu]nused key '
      - 'is enabled, but has no install section so enable does nothing'
      - 'unreasonable mode would be reasonable if specified in octal'
    general: true
explanation: >-
  The config is accepted, but this part is ignored or misread. An unused key is misspelt, wrongly
  indented or from another spec version; Butane uses snake_case and Ignition camelCase. A unit needs
  an [Install] section to be enabled. A file mode needs a leading zero, as in 0644.
next_steps:
  - text: Check the named field against the specification of the config's version.
references:
  - https://github.com/coreos/ignition/blob/main/config/validate/validate.go
  - https://github.com/coreos/butane/blob/main/config/common/errors.go
examples:
  fires:
    - message: 'warning at $.passwd.users.0.sshAuthorizedKeys, line 6 col 7: Unused key sshAuthorizedKeys'
  quiet:
    - message: 'Ignition finished successfully'
