id: etcd-member-unhealthy
title: An etcd member is unhealthy
severity: error
grace: 10m
confidence: medium
summary: "An etcd member is down, so the cluster may not survive another failure"
match:
  signature:
    patterns:
      - '(?:[2-9] of \d|1 of 2) members are available, \S+ (?:is unhealthy|has not started)'
      - 'has quorum of \d+ and \d+ healthy members which is not fault tolerant'
    follows: [Node]
explanation: >-
  The operator cannot reach one of the members, and holds back changes until it is back. Its node
  is down, or its etcd pod is failing.
next_steps:
  - text: Check the control-plane nodes.
    command: oc get nodes -l node-role.kubernetes.io/master
  - text: Check the etcd pods.
    command: oc get pods -n openshift-etcd -o wide
  - text: Do not restart another control-plane node until the member is back or replaced.
  - text: Bring the member's node back. If it is lost, replace the member as the product's backup and restore guide says.
    risk: Removing the wrong member loses quorum.
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/etcdcli/health.go
examples:
  fires:
    - message: 'EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy'
    - message: 'EtcdEndpointsDegraded: etcd cluster has quorum of 2 and 2 healthy members which is not fault tolerant'
  quiet:
    - message: 'EtcdMembersAvailable: 3 members are available'
    - message: 'EtcdMembersAvailable: 1 of 3 members are available, master-1 is unhealthy, master-2 is unhealthy'
