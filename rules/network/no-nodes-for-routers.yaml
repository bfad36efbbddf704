id: no-nodes-for-routers
title: No node can run the routers
severity: error
grace: 10m
confidence: medium
summary: "{subject} is waiting for a node that can run the routers"
match:
  signature:
    patterns:
      - 'Got \d+ worker nodes, \d+ master nodes.*none are schedulable or ready for ingress pods'
    follows: [Machine, CertificateSigningRequest, Node, machine-api]
explanation: >-
  The routers need a ready worker, or control-plane nodes that accept ordinary pods, and there is
  neither. Without them no route works, including those of OAuth and the console.
next_steps:
  - text: See whether workers were created.
    command: oc get machines.machine.openshift.io -n openshift-machine-api
  - text: See whether they are waiting to join.
    command: oc get csr
  - text: Add a worker, or correct the IngressController's nodePlacement.
    changes: true
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
examples:
  fires:
    - message: 'ReadyIngressNodesAvailable: Authentication requires functional ingress which requires at least one schedulable and ready node. Got 0 worker nodes, 3 master nodes, 0 custom target nodes (none are schedulable or ready for ingress pods).'
  quiet:
    - message: 'NodeControllerDegraded: All master nodes are ready'
