id: coreos-installer-iso-customized
title: The live image already has a config embedded
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The live image already has a config embedded"
match:
  signature:
    patterns:
      - 'This ISO image (?:already has (?:an )?embedded|is already customized)|Cannot operate on ISO with embedded customizations'
explanation: >-
  coreos-installer does not overwrite an earlier customization by accident. This ISO was changed in
  place by an earlier run.
next_steps:
  - text: See what it holds with coreos-installer iso ignition show.
  - text: Start from a clean ISO and write a copy with -o, or pass -f to replace the old settings.
    changes: true
references:
  - https://github.com/coreos/coreos-installer/blob/main/src/live/mod.rs
examples:
  fires:
    - message: 'Error: This ISO image already has an embedded Ignition config; use -f to force.'
  quiet:
    - message: 'Boot media will automatically run installer.'
