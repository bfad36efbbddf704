id: ceph-key-rejected
title: A Ceph daemon or client has a key that the monitors do not accept
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A Ceph daemon or client has a key that the monitors do not accept"
match:
  signature:
    patterns:
      - 'handle_auth_bad_method server allowed_methods'
      - 'The keyring does not match the existing keyring'
explanation: >-
  The key differs from the one that the monitors hold. Usually the cluster was installed again over the
  /var/lib/rook folder or the disks of an earlier one, or the daemon's entry was removed from Ceph.
next_steps:
  - text: Compare the daemon's keyring with ceph auth get in the toolbox.
  - text: On a new cluster without data, clean dataDirHostPath and the disks on every node, and install again.
    risk: This destroys the earlier cluster's data.
references:
  - https://github.com/rook/rook/blob/master/Documentation/Troubleshooting/ceph-common-issues.md
# Seen in https://github.com/elastisys/compliantkubernetes-kubespray/issues/130
examples:
  fires:
    - message: 'monclient(hunting): handle_auth_bad_method server allowed_methods [2] but i only support [2]'
    - message: 'The keyring does not match the existing keyring in /var/lib/rook/mon-a/data/keyring'
  quiet:
    - message: 'keyring created'
