id: stored-object-unreadable
title: The API server cannot read an object from etcd
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The API server cannot decrypt {key}, so no list that holds it succeeds"
match:
  signature:
    patterns:
      - 'unable to transform key "(?P<key>[^"]+)"'
    shared: cluster
explanation: >-
  The object was encrypted with a key that the API server no longer has, as after a restore, or is
  corrupt. Controllers that list its kind across the cluster never fill their caches.
next_steps:
  - text: See whether encryption has finished its last migration.
    command: oc get kubeapiserver cluster -o yaml
  - text: "Compare the encryption keys with those in the backup from which etcd was restored. Delete nothing from etcd: the right key still opens it."
examples:
  fires:
    - message: 'failed to list *core.Secret: unable to transform key "/kubernetes.io/secrets/shop/db": no matching key was found for the provided AES transformer'
  quiet:
    - message: 'failed to list *core.Secret: context canceled'
