id: bootstrap-signer-validity-notice
title: The etcd signers are valid for more than five years
severity: note
confidence: medium
summary: "This message is harmless by itself: the long validity is intended"
match:
  signature:
    patterns:
      - 'Validity period of the certificate for "[^"]*signer[^"]*" is greater than \d+ years'
      - 'By security reasons it is strongly recommended to change this period'
    harmless: true
explanation: >-
  bootkube creates long-lived certificate authorities for etcd, and the library that makes them prints
  this on good installs too. There is nothing to set. If it is printed again and again, bootkube is
  restarting for another reason.
next_steps:
  - text: If the bootstrap does not finish, find the last error before each restart.
    command: journalctl -b -u bootkube
# Seen in https://github.com/okd-project/okd/issues/1100
examples:
  fires:
    - message: 'bootkube.sh[6015]: WARNING: Validity period of the certificate for "etcd-signer" is greater than 5 years!'
  quiet:
    - message: 'certificate for "etcd-signer" has expired'
