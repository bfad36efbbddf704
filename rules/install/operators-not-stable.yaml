id: operators-not-stable
title: Operators did not settle after the install
severity: error
grace: 0m
persistent: true
confidence: low
summary: "The installer gave up waiting for these operators to stop progressing: {operators}"
match:
  signature:
    patterns:
      - 'These cluster operators were not stable: \[(?P<operators>[^\]]+)\]'
    about: [ClusterVersion]
explanation: >-
  The cluster is up, and the installer's last wait is for every operator to stop progressing. The log
  does not say what keeps these busy.
next_steps:
  - text: See what they are doing, and add the output to this input.
    command: oc get clusteroperators
references:
  - https://github.com/openshift/installer/blob/main/cmd/openshift-install/create.go
examples:
  fires:
    - message: 'These cluster operators were not stable: [kube-apiserver]'
  quiet:
    - message: 'All cluster operators have completed progressing'
