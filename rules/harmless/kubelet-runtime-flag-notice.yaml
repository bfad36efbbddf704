id: kubelet-runtime-flag-notice
title: The kubelet notes an old form of a runtime setting
severity: note
confidence: medium
summary: "This message is harmless by itself: the kubelet works with the setting as it is"
match:
  signature:
    patterns:
      - '--pod-infra-container-image is ignored in kubelet'
      - 'as endpoint is deprecated, please consider using full url format'
    harmless: true
explanation: >-
  CRI-O chooses the pause image itself, and a socket path without unix:// is still accepted.
next_steps:
  - text: If the kubelet does not start, look for a later error in its journal.
# Seen in https://github.com/kubernetes-sigs/kubespray/pull/6605
examples:
  fires:
    - message: 'Warning: For remote container runtime, --pod-infra-container-image is ignored in kubelet'
    - message: 'Using "/var/run/crio/crio.sock" as endpoint is deprecated, please consider using full url format'
  quiet:
    - message: 'failed to run Kubelet'
