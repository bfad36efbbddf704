id: dns-pods-unavailable
title: Cluster DNS is not ready
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that the cluster's DNS pods are not ready"
match:
  signature:
    patterns:
      - 'DNS "default" is unavailable|No DNS pods are (?:available|desired)|Too many DNS pods are unavailable'
      - '(?:Still waiting on|Plugins not ready): "kubernetes"'
      - 'starting server with unsynced Kubernetes API'
    general: true
explanation: >-
  A CoreDNS pod is ready only after it has read the Services from the API server. That takes a
  moment at each start. If it lasts, the pods cannot reach the API server over the pod network,
  their nodes are not ready, or taints and node placement keep them off every node.
next_steps:
  - text: See which DNS pods are not ready, and on which nodes.
    command: oc get pods -n openshift-dns -o wide
  - text: Check the pod network.
    command: oc get clusteroperator network
references:
  - https://github.com/openshift/cluster-dns-operator/blob/master/pkg/operator/controller/dns_status.go
  - https://github.com/coredns/coredns/blob/master/plugin/ready/ready.go
examples:
  fires:
    - message: '[INFO] plugin/ready: Still waiting on: "kubernetes"'
  quiet:
    - message: 'DNS "default" is available.'
