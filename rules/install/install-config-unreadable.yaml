id: install-config-unreadable
title: install-config.yaml cannot be parsed
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The installer cannot parse install-config.yaml"
match:
  signature:
    patterns:
      - 'failed to unmarshal install-config\.yaml(?::|, err:) error (?:converting YAML to JSON|unmarshaling JSON: (?:while decoding JSON: )?json: cannot unmarshal)'
    outranks: [install-config-invalid]
explanation: >-
  The file is not valid YAML, or a field has the wrong type. The usual causes are wrong indentation, a
  pull secret or SSH key that is broken over several lines, and a pull secret without single quotes
  around it. The mistake is often on the line before the one that the message names.
next_steps:
  - text: Read the lines around the one in the message. Look for tabs, curly quotes and line breaks inside a value.
  - text: Put pullSecret and sshKey each on one line in single quotes, correct the indentation, and run the installer again.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/installconfigbase.go
# Seen in https://github.com/openshift/installer/issues/4593
examples:
  fires:
    - message: 'FATAL failed to fetch Master Machines: failed to load asset "Install Config": failed to create install config: failed to unmarshal install-config.yaml: error converting YAML to JSON: yaml: line 18: could not find expected '':'''
  quiet:
    - message: 'INFO Consuming Install Config from target directory'
