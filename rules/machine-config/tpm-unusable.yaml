id: tpm-unusable
title: The TPM cannot be used for disk encryption
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The TPM cannot be used for disk encryption"
match:
  signature:
    patterns:
      - 'A TPM2 device with the in-kernel resource manager is needed|Creating TPM2 primary key failed'
      - 'Unsealing jwk from TPM failed|Loading jwk to TPM2 failed'
      - 'The host''s TPM version is not supported'
explanation: >-
  The config binds the disk to a TPM 2.0. The machine has none, it is off in the firmware, or the VM
  has no virtual TPM. If unlocking worked before, the TPM was cleared or replaced, or a firmware
  change altered the measurements that the key is bound to.
next_steps:
  - text: Check for /dev/tpmrm0 and the firmware's TPM setting. Do not clear the TPM, which destroys the key.
  - text: Enable TPM 2.0 and provision again. For an existing disk, undo the firmware change or unlock it with another key.
    changes: true
references:
  - https://github.com/latchset/clevis/blob/master/src/pins/tpm2/clevis-decrypt-tpm2
examples:
  fires:
    - message: 'A TPM2 device with the in-kernel resource manager is needed!'
  quiet:
    - message: 'Installation disk can be encrypted using tpmv2'
