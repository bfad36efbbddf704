id: os-packages-conflict
title: rpm-ostree cannot resolve the packages of an OS update
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot update the OS, because layered packages or extensions do not fit it"
match:
  signature:
    patterns:
      - 'Could not depsolve transaction|Packages not found: |Forbidden base package replacements'
      - 'is already provided by: .*Use --allow-inactive'
      - 'Updating rpm-md repo ''|error: No enabled repositories'
explanation: >-
  rpm-ostree must install every layered package again on the new OS image. One is missing from the
  enabled repositories, conflicts with the new image, or is now part of it, or a repository cannot be
  read. Usually the package was layered by hand, or a repository in /etc/yum.repos.d was left enabled.
next_steps:
  - text: On the node, list the layered packages and overrides.
    command: rpm-ostree status -v
  - text: >-
      Remove what was layered by hand with rpm-ostree uninstall or override reset, and disable
      repositories that were added by hand.
    risk: Whatever needs those packages stops working after the next boot.
references:
  - https://github.com/coreos/rpm-ostree/blob/main/src/libpriv/rpmostree-core.cxx
  - https://github.com/coreos/rpm-ostree/blob/main/src/daemon/rpmostreed-transaction-types.cxx
examples:
  fires:
    - message: 'error: Could not depsolve transaction; 1 problem detected:'
    - message: 'error: Packages not found: qemu-guest-agent'
  quiet:
    - message: 'Resolving dependencies...done'
