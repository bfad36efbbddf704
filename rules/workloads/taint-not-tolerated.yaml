id: taint-not-tolerated
title: Taints keep a pod off the nodes
severity: error
grace: 10m
confidence: low
summary: "{subject} fits on no node: it does not tolerate their taints"
match:
  signature:
    patterns:
      - 'nodes are available: .*node\(s\) had (?:untolerated )?taint \{'
      - 'had (?:untolerated taint\(s\)|taints that the pod didn''t tolerate)'
    about: [Pod]
    follows: [Machine, CertificateSigningRequest, Node]
explanation: >-
  Some nodes carry a taint that this pod does not tolerate. That is normal for control-plane
  nodes, so if only those are listed, the real trouble is that no worker has joined.
next_steps:
  - text: List each node's taints.
    command: oc get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
  - text: If workers are missing, look at their Machines.
    command: oc get machines.machine.openshift.io -n openshift-machine-api
  - text: Add a node without those taints. If the pod belongs on the tainted ones, give it the toleration.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go
examples:
  fires:
    - message: '0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
    - message: '0/6 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector, 3 node(s) had untolerated taint {dedicated: db}.'
    - message: '0/6 nodes are available: 6 node(s) had taints that the pod didn''t tolerate.'
    - message: '0/6 nodes are available: 6 node(s) had untolerated taint(s).'
  quiet:
    - message: '0/6 nodes are available: 3 Insufficient memory, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
