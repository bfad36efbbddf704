id: etcd-requests-failing
title: Requests to etcd time out
severity: error
grace: 10m
confidence: medium
summary: "{subject} fails because etcd is slow or has no steady leader"
match:
  signature:
    patterns:
      - 'etcdserver: (?:request timed out|leader changed|no leader|too many requests)'
    follows: [etcd]
    shared: cluster
explanation: >-
  The API server could not get an answer from etcd in time. If it goes on, the usual reason is
  slow disks on the control-plane nodes, then a lossy network between them or too little CPU.
next_steps:
  - text: Read what the etcd operator reports.
    command: oc describe clusteroperator etcd
  - text: Look for slow fdatasync warnings and elections.
    command: oc logs -n openshift-etcd -l app=etcd -c etcd --tail=500 --prefix
  - text: Give the control-plane nodes faster disks or a steadier network, as the warnings show.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/go.etcd.io/etcd/api/v3/v3rpc/rpctypes/error.go
examples:
  fires:
    - message: 'StaticResourcesDegraded: "service.yaml" (string): etcdserver: request timed out'
    - message: 'rpc error: code = Unavailable desc = etcdserver: leader changed'
  quiet:
    - message: 'etcdserver: mvcc: required revision has been compacted'
