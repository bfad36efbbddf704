id: ostree-remote-wrong
title: An ostree remote is defined twice, missing or without that branch
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An ostree remote is defined twice, missing or without that branch"
match:
  signature:
    patterns:
      - 'Multiple specifications found for remote|Remote configuration for "[^"]+" already exists'
      - 'error: .{0,60}Remote "[^"]+" not found|No such branch .{1,120} in repository summary'
explanation: >-
  ostree reads remotes from /etc/ostree/remotes.d and from the repository's own config. A name that is
  defined twice keeps rpm-ostreed from starting. A missing remote or branch means that the deployment
  or the rebase names one that is not there.
next_steps:
  - text: List the definitions.
    command: grep -r remote /etc/ostree/remotes.d /ostree/repo/config
  - text: Keep exactly one definition of the remote, and restart rpm-ostreed.
    changes: true
references:
  - https://github.com/ostreedev/ostree/blob/main/src/libostree/ostree-repo.c
# Seen in https://github.com/coreos/rpm-ostree/issues/2090
examples:
  fires:
    - message: 'error: Couldn''t start daemon: Error setting up sysroot: Multiple specifications found for remote "example"'
  quiet:
    - message: 'Receiving objects from remote example'
