id: static-pod-container-down
title: A container of a control-plane static pod is down
severity: error
grace: 10m
confidence: low
summary: "{subject} reports that container {static_container} of {static_pod} is not running"
match:
  signature:
    patterns:
      - 'StaticPodsDegraded: pod/(?P<static_pod>\S+) container "(?P<static_container>[^"]+)" is (?:waiting|terminated)'
    general: true
explanation: >-
  The operator only reports that a container of etcd, the API server, the controller manager or the
  scheduler stopped. The reason is in that container's log. One restart during a rollout is common,
  as controllers exit when they lose their lease. A crash loop often comes from etcd, an expired
  certificate or a bad configuration.
next_steps:
  - text: Find the pod, and read the container's log with "oc logs --previous".
    command: oc get pods -A -o wide --field-selector metadata.name={static_pod}
  - text: If the API is down, use "sudo crictl ps -a" and "sudo crictl logs" on that node.
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/vendor/github.com/openshift/library-go/pkg/operator/staticpod/controller/installerstate/installer_state_controller.go
examples:
  fires:
    - message: 'StaticPodsDegraded: pod/kube-scheduler-master-0 container "kube-scheduler" is terminated: Completed:'
  quiet:
    - message: 'StaticPodsDegraded changed from True to False'
