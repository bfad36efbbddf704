id: etcd-routine-notice
title: etcd logs a routine notice
severity: note
confidence: medium
summary: "This message is harmless by itself: etcd or its operator reports routine work"
match:
  signature:
    patterns:
      - 'simple token is not cryptographically signed'
      - 'backend store fragmented: [\d.]+ %'
    harmless: true
explanation: >-
  etcd warns about simple tokens at every start, but OpenShift authenticates to etcd with
  certificates. The operator logs each member's fragmentation, and defragments it by itself when
  that is worth doing. It would matter only if the database nears its quota.
next_steps:
  - text: If etcd is unhealthy, read its operator's conditions.
    command: oc describe clusteroperator etcd
references:
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/auth/store.go
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/defragcontroller/defragcontroller.go
examples:
  fires:
    - message: '{"level":"warn","msg":"simple token is not cryptographically signed"}'
    - message: 'etcd member "master-0" backend store fragmented: 38.20 %, dbSize: 412000000'
  quiet:
    - message: 'etcdserver: mvcc: database space exceeded'
