id: crc-cluster-not-ready
title: The CRC cluster does not become ready
severity: warning
grace: 10m
confidence: medium
summary: "The cluster inside CRC did not become ready in time"
match:
  signature:
    patterns:
      - 'Error waiting for apiserver'
      - 'cluster operators are still not stable after'
      - 'Failed to renew TLS certificates: please check if a newer'
      - 'Kubelet client certificate has expired, renewing it'
    general: true
explanation: >-
  The virtual machine runs, but OpenShift in it is not ready yet. A slow or busy host often needs
  several more minutes. An older bundle must first renew its expired certificates, which is normal and
  takes up to 10 minutes. If it never settles, the VM lacks memory or CPUs, or the bundle is too old.
next_steps:
  - text: Wait a few minutes, then check again.
    command: crc status
  - text: Give the VM more memory and CPUs with crc config set, or move to the latest CRC release.
    changes: true
references:
  - https://github.com/crc-org/crc/blob/main/pkg/crc/machine/start.go
  - https://github.com/crc-org/crc/blob/main/pkg/crc/cluster/cert_renewal.go
examples:
  fires:
    - message: 'WARN Cluster is not ready: cluster operators are still not stable after 10m0.5s'
  quiet:
    - message: 'INFO Operators are stable (2/3)...'
