id: coreos-installer-cannot-verify
title: coreos-installer cannot verify the image or the Ignition config
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot verify the CoreOS image or the Ignition config that it downloads"
match:
  signature:
    patterns:
      - '--insecure not specified and signature not found|GPG verification failure'
      - 'refusing to fetch Ignition config over HTTP without --ignition-hash'
      - 'failed to validate Ignition configuration digest'
explanation: >-
  coreos-installer installs only what it can verify. An image from a URL needs its .sig file next to it,
  and an installer that knows the signing key. An Ignition config over plain HTTP needs --ignition-hash,
  and the hash must be that of the file as it is served now.
next_steps:
  - text: Compute the hash of the config that the server holds.
    command: sha512sum worker.ign
  - text: >-
      Pass it as --ignition-hash=sha512-HASH. For the image, leave out the image URL so that the live
      system installs its own copy, or serve the .sig file too.
    changes: true
references:
  - https://github.com/coreos/coreos-installer/blob/main/src/install.rs
  - https://github.com/coreos/coreos-installer/blob/main/src/io/verify.rs
examples:
  fires:
    - message: 'Error: --insecure not specified and signature not found'
    - message: 'Error: refusing to fetch Ignition config over HTTP without --ignition-hash or --insecure-ignition'
  quiet:
    - message: 'gpg: Good signature from "Example <keys@example.com>"'
