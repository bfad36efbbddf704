id: host-container-failing
title: A container fails on a machine that is being installed
severity: error
persistent: true
confidence: medium
summary: "Container {container} on {host} {fails}"
match:
  check: host-container-failing
explanation: >-
  Before the API is up, the control plane runs as plain containers, whose logs are in the installer's
  bundle. This one's latest run failed. A container that was stopped on purpose does not count.
next_steps:
  - text: On that machine, list the container's runs, and read their logs with crictl logs.
    command: sudo crictl ps -a --name {container}
references:
  - https://github.com/openshift/installer/blob/main/docs/user/troubleshootingbootstrap.md
examples:
  fires:
    - cause: Pod/etcd
      files:
        log-bundle-1/bootstrap/containers/etcd-0a.log: |
          F0101 11:59:00.000000       1 main.go:1] the data directory is of another member
        log-bundle-1/bootstrap/containers/etcd-0a.inspect: '{"status": {"exitCode": 1}}'
  quiet:
    - files:
        log-bundle-1/bootstrap/containers/etcd-0a.log: |
          E0101 11:59:00.000000       1 main.go:1] shutting down
        log-bundle-1/bootstrap/containers/etcd-0a.inspect: '{"status": {"exitCode": 137}}'
