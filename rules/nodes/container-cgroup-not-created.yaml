id: container-cgroup-not-created
title: The runtime cannot set up a container's cgroup
severity: error
grace: 10m
confidence: medium
summary: "The container runtime cannot set up a cgroup through systemd"
match:
  signature:
    patterns:
      - 'unable to apply cgroup configuration: '
      - 'Timeout waiting for systemd to create \S+'
      - 'controller `\w+` is not available under /sys/fs/cgroup'
    outranks: [pod-sandbox-failed]
explanation: >-
  The runtime asks systemd for a cgroup for each container. A timeout means that systemd or D-Bus on
  the node is overloaded or stuck. A missing controller or a denied write means that the host does not
  offer or delegate that controller, which is common in rootless or nested containers.
next_steps:
  - text: On the node, check that systemd answers.
    command: systemctl status
  - text: If systemd does not answer, drain the node and reboot it.
    risk: The node's pods restart elsewhere.
references:
  - https://github.com/opencontainers/runc/blob/main/libcontainer/process_linux.go
  - https://github.com/opencontainers/runc/blob/main/vendor/github.com/opencontainers/cgroups/systemd/common.go
  - https://github.com/containers/crun/blob/main/src/libcrun/cgroup-resources.c
examples:
  fires:
    - message: 'runc create failed: unable to start container process: unable to apply cgroup configuration: Timeout waiting for systemd to create crio-0a1b2c.scope'
  quiet:
    - message: 'Started crio-0a1b2c.scope.'
