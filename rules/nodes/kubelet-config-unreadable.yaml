id: kubelet-config-unreadable
title: The kubelet cannot load its configuration
severity: error
grace: 10m
confidence: medium
summary: "The kubelet does not start because it cannot load its configuration file"
match:
  signature:
    patterns:
      - 'failed to load [Kk]ubelet config file'
explanation: >-
  The kubelet's configuration file is missing, empty or invalid. On OpenShift it is
  /etc/kubernetes/kubelet.conf, which the machine config writes. A wrong value in a KubeletConfig, a
  manual edit or an unfinished first boot is the usual cause.
next_steps:
  - text: Read the rest of the message, then check the custom settings.
    command: oc get kubeletconfig -o yaml
  - text: Correct the KubeletConfig. A node whose kubelet is down cannot take the change, so also repair the file on that node.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/cmd/kubelet/app/server.go
examples:
  fires:
    - message: '"command failed" err="failed to load kubelet config file, path: /etc/kubernetes/kubelet.conf, error: kubelet config file \"/etc/kubernetes/kubelet.conf\" was empty"'
  quiet:
    - message: 'FLAG: --config="/etc/kubernetes/kubelet.conf"'
