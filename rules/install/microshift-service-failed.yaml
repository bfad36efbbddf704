id: microshift-service-failed
title: MicroShift does not start or is not healthy
severity: error
grace: 10m
confidence: medium
summary: "MicroShift does not start or is not healthy"
match:
  signature:
    patterns:
      - 'SERVICE FAILED - stopping MicroShift|service (?:kube-apiserver|kubelet|etcd) exited with error'
      - 'Failed to start (?:microshift\.service - )?Micro[Ss]hift\b|Job for microshift\.service failed'
      - 'Failed waiting for (?:DaemonSet|Deployment|StatefulSet) "[^"]+" in namespace'
      - 'stat /var/lib/microshift/resources/kubeadmin/kubeconfig: no such file'
    general: true
explanation: >-
  MicroShift runs the API server, the kubelet and the controllers in one service, and stops when one
  fails. Its kubeconfig exists only after a start has come far enough, and only root can read it.
  Check that CRI-O runs, the host has an address and a default route, and the pull secret is in
  /etc/crio/openshift-pull-secret.
next_steps:
  - text: Find the first error of the last start.
    command: sudo journalctl -u microshift -b
  - text: Check the runtime.
    command: systemctl status crio
references:
  - https://github.com/openshift/microshift/blob/main/pkg/servicemanager/manager.go
# Seen in https://github.com/openshift/microshift/issues/630
examples:
  fires:
    - message: 'Job for microshift.service failed because the control process exited with error code.'
    - message: 'kube-apiserver readiness check: stat /var/lib/microshift/resources/kubeadmin/kubeconfig: no such file or directory'
  quiet:
    - message: 'MicroShift is ready'
