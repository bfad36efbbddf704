id: etcd-change-unsafe
title: A change to etcd is held back to protect quorum
severity: error
grace: 10m
confidence: medium
summary: "{subject} holds back a change to etcd because too few members are healthy"
match:
  signature:
    patterns:
      - 'etcdserver: unhealthy cluster'
      - 're-configuration failed due to not enough started members'
      - 'too many learner members in cluster|can only promote a learner member which is in sync'
      - 'CheckSafeToScaleCluster found \d+ healthy member'
    general: true
explanation: >-
  etcd or its operator refuses a new member or revision because it could cost quorum. This is normal
  for some minutes during an install or while a node is replaced. If it lasts, a control-plane node
  is missing, a member is down, or a new member cannot catch up with the leader.
next_steps:
  - text: Check that all control-plane nodes are ready.
    command: oc get nodes -l node-role.kubernetes.io/master
  - text: Find the member that does not run, and repair that first.
    command: oc get pods -n openshift-etcd -l app=etcd -o wide
references:
  - https://github.com/etcd-io/etcd/blob/v3.5.12/api/v3rpc/rpctypes/error.go
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/ceohelpers/bootstrap.go
examples:
  fires:
    - message: 'Error: etcdserver: re-configuration failed due to not enough started members'
  quiet:
    - message: 'etcdserver: published local member'
