id: rpm-ostree-unavailable
title: The rpm-ostree daemon is busy or does not start
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot use rpm-ostree, because its daemon is busy or does not start"
match:
  signature:
    patterns:
      - 'error: Transaction in progress: |Bus owner changed, aborting'
      - 'error reading osImageURL from rpm-ostree'
      - '[Jj]ob for rpm-ostreed\.service failed|(?:Dependency failed for|Failed to start) (?:\S+ - )?rpm-ostree System Management Daemon'
    general: true
explanation: >-
  The machine config daemon reads and changes the OS through rpm-ostreed, which runs one transaction at
  a time. A transaction in progress is usually a slow or stuck image pull. If the service does not
  start, most often /boot did not mount.
next_steps:
  - text: On the node, read the service's journal.
    command: sudo journalctl -b -u rpm-ostreed -u boot.mount --no-pager
  - text: If a transaction has made no progress for a long time, restart rpm-ostreed.
    risk: The running transaction is lost and must start again.
references:
  - https://github.com/coreos/rpm-ostree/blob/main/src/daemon/rpmostreed-sysroot.cxx
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/daemon.go
# Seen in https://github.com/openshift/os/issues/1558
examples:
  fires:
    - message: 'error: Transaction in progress: rebase --experimental ostree-unverified-registry:registry.example.com/os@sha256:1a2b'
    - message: 'A dependency job for rpm-ostreed.service failed. See ''journalctl -xe'' for details.'
  quiet:
    - message: 'systemd[1]: Started rpm-ostree System Management Daemon.'
