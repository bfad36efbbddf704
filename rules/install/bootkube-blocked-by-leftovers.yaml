id: bootkube-blocked-by-leftovers
title: bootkube trips over its earlier run
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "bootkube cannot start again because its earlier run left a container or file"
match:
  signature:
    patterns:
      - 'name "(?:etcd-signer|wait-for-ceo|cluster-bootstrap)" is (?:already )?in use'
      - 'Error: open /etc/kubernetes/manifests/\S+-pod\.yaml: file exists'
explanation: >-
  bootkube was stopped or failed partway, and each restart now fails on what that run left behind.
  This error hides the first failure, which is earlier in the journal.
next_steps:
  - text: On the bootstrap machine, find the first failure.
    command: journalctl -u bootkube.service --no-pager
  - text: After you fix that, install again with a fresh bootstrap machine and fresh control-plane machines.
    risk: This erases the unfinished cluster.
# Seen in https://github.com/okd-project/okd/issues/1726
# Seen in https://github.com/openshift/installer/issues/3548
# Seen in https://github.com/openshift/origin/issues/24910
examples:
  fires:
    - message: 'bootkube.sh[6560]: Error: name "wait-for-ceo" is in use: container already exists'
  quiet:
    - message: 'Waiting for CEO to finish...'
