id: api-server-replicas-unavailable
title: Pods of an OpenShift API or OAuth server are unavailable
severity: error
grace: 10m
confidence: low
summary: "{subject} reports that pods in {server_namespace} are unavailable"
match:
  signature:
    patterns:
      - 'requested instances are unavailable for [\w-]+\.(?P<server_namespace>openshift-[\w-]+)'
      - 'no [\w-]+\.(?P<server_namespace>openshift-[\w-]+) pods available on any node'
    general: true
explanation: >-
  These servers run one pod on each control-plane node. One is missing whenever such a node is
  drained or rebooted, which is normal in an update. If it lasts, a control-plane node is not ready
  or is cordoned, or the pods crash because they cannot reach etcd or the API server over the pod
  network.
next_steps:
  - text: See which pod is pending or crashing.
    command: oc get pods -n {server_namespace} -o wide
  - text: Check the control-plane nodes.
    command: oc get nodes -l node-role.kubernetes.io/master
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/vendor/github.com/openshift/library-go/pkg/operator/apiserver/controller/workload/workload.go
examples:
  fires:
    - message: 'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-oauth-apiserver ()'
  quiet:
    - message: 'all requested instances are available'
