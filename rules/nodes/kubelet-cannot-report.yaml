id: kubelet-cannot-report
title: The kubelet cannot send its heartbeat
severity: error
grace: 10m
confidence: medium
summary: "The kubelet cannot send its node's status or lease to the API server"
match:
  signature:
    patterns:
      - 'update node status exceeds retry count'
      - '[Ff]ailed to ensure (?:node )?lease exists, will retry.*(?:(?&timeout)|(?&deadline))'
      - 'Error updating node status, will retry.*(?:(?&timeout)|(?&deadline))'
    general: true
explanation: >-
  The node becomes NotReady if this lasts for about a minute. Short bursts are normal while API
  servers restart. If it lasts on one node, check that node's load and its path to api-int on port
  6443. If it lasts on all nodes, check the load balancer, the API servers and etcd.
next_steps:
  - text: See how many nodes are affected.
    command: oc get nodes
  - text: On the node, check that api-int resolves and that port 6443 answers. Then read the errors just before this one.
    command: journalctl -b -u kubelet
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet_node_status.go
# Seen in https://github.com/kubernetes/kubernetes/issues/83230
examples:
  fires:
    - message: '"Unable to update node status" err="update node status exceeds retry count"'
  quiet:
    - message: '"Successfully registered node" node="worker-0"'
