id: bootkube-waits-for-control-plane
title: bootkube is waiting for the control plane
severity: warning
grace: 10m
confidence: medium
summary: "The bootstrap machine is waiting for the control-plane machines"
match:
  signature:
    patterns:
      - 'error while checking pod status: '
      - 'Pod Status:\s*\S+/\S+\s+(?:DoesNotExist|Pending|RunningNotReady)'
      - 'etcdctl failed\. Retrying in 5 seconds'
    general: true
explanation: >-
  bootkube waits for etcd and the control-plane pods to run. These lines are normal for the first 10
  to 20 minutes, and bootkube starts again after a timeout. If they last, the control-plane machines
  have usually not joined. Check api-int in DNS, ports 6443 and 22623 on the load balancer, and image
  pulls on those machines.
next_steps:
  - text: See whether the control-plane nodes have joined.
    command: oc get nodes
  - text: On a control-plane machine, read the journal. If it has not booted, read its console.
    command: journalctl -b -u kubelet.service -u crio.service
references:
  - https://github.com/openshift/cluster-bootstrap/blob/main/pkg/start/status.go
# Seen in https://github.com/openshift/installer/issues/4187
examples:
  fires:
    - message: 'Error: error while checking pod status: timed out waiting for the condition'
    - message: 'Pod Status:openshift-kube-apiserver/kube-apiserver        DoesNotExist'
  quiet:
    - message: 'Pod Status:openshift-kube-apiserver/kube-apiserver        Ready'
