id: etcd-quorum-lost
title: etcd has lost its quorum
severity: error
grace: 10m
confidence: high
summary: "Too few etcd members answer to form a quorum"
match:
  signature:
    patterns:
      - '\b(?:[01] of 3|[0-2] of [45]) members are available'
    follows: [Node]
explanation: >-
  etcd needs more than half of its members to accept a write, and its operator reaches fewer. If
  the API server still accepts changes, the members are up and the fault lies between them and the
  operator.
next_steps:
  - text: Check the control-plane nodes.
    command: oc get nodes -l node-role.kubernetes.io/master
  - text: Check the etcd pods.
    command: oc get pods -n openshift-etcd -o wide
  - text: Bring the lost members back if their disks are intact. Restore from a backup only if they cannot be recovered.
    risk: A restore loses every change since the backup.
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/etcdcli/health.go
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/etcdmemberscontroller/etcdmemberscontroller.go
examples:
  fires:
    - message: 'EtcdMembersAvailable: 1 of 3 members are available, master-1 is unhealthy, master-2 is unhealthy'
  quiet:
    - message: 'EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy'
