id: install-config-field-ignored
title: The installer ignores an unknown field
severity: warning
grace: 0m
persistent: true
confidence: medium
summary: "The installer does not know a field of install-config.yaml and ignores it"
match:
  signature:
    patterns:
      - 'failed to parse first occurrence of unknown field'
      - 'Attempting to unmarshal while ignoring unknown keys'
explanation: >-
  The installer goes on without the field, so the setting has no effect. The field is misspelt, is
  indented under the wrong parent, or belongs to another release. Only the first such field is
  reported.
next_steps:
  - text: Look up the fields that this installer accepts.
    command: openshift-install explain installconfig
  - text: Correct or remove the field, then generate the assets again in an empty directory.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/installconfigbase.go
examples:
  fires:
    - message: 'WARNING failed to parse first occurrence of unknown field: failed to unmarshal install-config.yaml: error unmarshaling JSON: while decoding JSON: json: unknown field "replica"'
  quiet:
    - message: 'json: unknown field "replica"'
