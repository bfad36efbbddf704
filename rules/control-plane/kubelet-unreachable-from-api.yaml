id: kubelet-unreachable-from-api
title: The API server cannot reach a kubelet
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot get logs or a shell because the API server does not reach the node's kubelet"
match:
  signature:
    patterns:
      - 'error dialing backend: (?:dial tcp|EOF|i/o timeout|context deadline)'
      - 'https://\S+:10250/(?:containerLogs|exec|attach|portForward)/\S+ (?:dial tcp|EOF|net/http: )'
    general: true
explanation: >-
  For oc logs, exec, rsh and port-forward, the API server connects to the kubelet on port 10250, and
  that fails. The node or its kubelet is down, a firewall or security group blocks the port, or the
  node reports a wrong address. With a cluster proxy, the machine network may be missing from
  noProxy.
next_steps:
  - text: Check that the node is ready and has the right address.
    command: oc get nodes -o wide
  - text: From a control-plane node, test TCP port 10250 of that address.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apimachinery/pkg/util/proxy/upgradeaware.go
examples:
  fires:
    - message: 'Error from server: error dialing backend: dial tcp 192.0.2.21:10250: i/o timeout'
  quiet:
    - message: 'Starting to listen on 0.0.0.0:10250'
