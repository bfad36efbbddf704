id: kubelet-flag-deprecated
title: The kubelet is started with deprecated flags
severity: note
confidence: medium
summary: "This message is harmless by itself: the kubelet was started with a flag that is deprecated but still works"
match:
  signature:
    patterns:
      - 'has been deprecated, This parameter should be set via the config file specified by the Kubelet'
    harmless: true
explanation: >-
  OpenShift sets these flags itself, and the kubelet lists them at every start. If they appear every
  few seconds, the kubelet keeps restarting for another reason.
next_steps:
  - text: If the kubelet does not stay up, read its last lines before each exit.
    command: journalctl -b -u kubelet
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/cmd/kubelet/app/options/options.go
examples:
  fires:
    - message: 'Flag --system-reserved has been deprecated, This parameter should be set via the config file specified by the Kubelet''s --config flag.'
  quiet:
    - message: 'unknown flag: --container-runtime'
