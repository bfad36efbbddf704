id: luks-setup-failed
title: Ignition cannot set up an encrypted volume
severity: error
grace: 10m
confidence: medium
summary: "Ignition cannot set up an encrypted volume"
match:
  signature:
    patterns:
      - 'binding clevis device: |createLuks: op\(\w+\): \[failed\]'
      - 'is a luks device but not luks2; Ignition cannot reuse it|failed to open device using specified keyfile'
    general: true
explanation: >-
  Ignition failed while it created or bound a LUKS volume on first boot. Usually the machine has no
  TPM 2.0, or cannot reach the Tang server. An existing volume is reused only if it is LUKS2 and its
  key file fits.
next_steps:
  - text: Read the Stderr part of the failed line on the console, which has the error of clevis or cryptsetup.
  - text: Correct the TPM, the network or the config, and install the machine again.
    changes: true
references:
  - https://github.com/coreos/ignition/blob/main/internal/exec/stages/disks/luks.go
# Seen in https://github.com/coreos/fedora-coreos-tracker/issues/1302
examples:
  fires:
    - message: 'ignition[856]: disks: createLuks: op(5): [failed]   Clevis bind: exit status 1'
  quiet:
    - message: 'disks: createLuks: op(4): [finished] opening luks device root'
