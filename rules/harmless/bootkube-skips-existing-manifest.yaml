id: bootkube-skips-existing-manifest
title: bootkube skips a manifest that exists
severity: note
confidence: medium
summary: "This message is harmless by itself: bootkube found that an object exists already"
match:
  signature:
    patterns:
      - 'Skipped "[^"]+" .{1,250} as it already exists'
    harmless: true
explanation: >-
  The cluster-version operator or an earlier pass of bootkube has created the object. Every install
  prints some of these lines. If the whole list repeats for a long time, bootkube is restarting for
  another reason.
next_steps:
  - text: If the bootstrap does not finish, read the lines before each restart.
    command: journalctl -b -u bootkube.service
references:
  - https://github.com/openshift/library-go/blob/master/pkg/assets/create/creater.go
# Seen in https://github.com/okd-project/okd/issues/680
examples:
  fires:
    - message: 'Skipped "secret-csr-signer-signer.yaml" secrets.v1./csr-signer-signer -n openshift-kube-controller-manager-operator as it already exists'
  quiet:
    - message: 'Failed to create "99_demo.yaml" secrets.v1./demo -n demo: namespaces "demo" not found'
