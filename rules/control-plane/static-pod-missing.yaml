id: static-pod-missing
title: A control-plane static pod has not appeared
severity: error
grace: 10m
confidence: medium
summary: "{subject} has not started on node {host}"
match:
  signature:
    patterns:
      - 'for revision: \d+ on node: "(?P<host>[^"]+)" didn''t show up'
      - 'Missing operand on node (?P<host>[\w.-]+)'
    about: [ClusterOperator]
explanation: >-
  The kubelet starts these pods from files on the node, and this one has not shown up in the API.
  The kubelet may be stuck on the previous pod, or the files were never installed. It is normal
  for a while during an install.
next_steps:
  - text: Read the kubelet's log on that node.
    command: oc adm node-logs {host} -u kubelet --tail=300
  - text: See whether the installer pod finished there.
    command: oc get pods -A -l app=installer -o wide
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/missingstaticpod/missing_static_pod_controller.go
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/guard/guard_controller.go
examples:
  fires:
    - message: 'MissingStaticPodControllerDegraded: static pod lifecycle failure - static pod: "etcd" in namespace: "openshift-etcd" for revision: 7 on node: "master-0" didn''t show up, waited: 3m0s'
    - message: 'GuardControllerDegraded: [Missing operand on node master-1, Missing operand on node master-2]'
  quiet:
    - message: 'NodeInstallerProgressing: 3 nodes are at revision 7'
