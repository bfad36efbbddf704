id: oc-version-skew-warning
title: oc and the cluster differ in version
severity: note
confidence: medium
summary: "This message is harmless by itself: oc is older or newer than the cluster"
match:
  signature:
    patterns:
      - 'version difference between client \([\d.]+\) and server \([\d.]+\) exceeds the supported minor version skew'
    harmless: true
explanation: >-
  The client and the cluster are more than one minor version apart. Most commands still work. It
  matters if a command or flag is missing or behaves oddly.
next_steps:
  - text: If a command misbehaves, compare the versions and download oc from the web console.
    command: oc version
references:
  - https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/version/skew_warning.go
examples:
  fires:
    - message: 'WARNING: version difference between client (1.25) and server (1.29) exceeds the supported minor version skew of +/-1'
  quiet:
    - message: 'Client Version: 4.16.3'
