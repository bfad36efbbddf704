id: container-user-has-no-name
title: A program cannot look up the random user that it runs as
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A program cannot look up the random user that it runs as"
match:
  signature:
    patterns:
      - 'getpwuid\(\): uid not found'
      - 'No user exists for uid'
      - 'cannot find name for user ID'
      - '[Uu]nable to look up current user in the passwd file'
explanation: >-
  The restricted SCC runs the container with a UID from the project's range, and the image's /etc/passwd
  has no entry for it. ssh, git, Ansible and some libraries fail without one. CRI-O normally adds the
  entry, but not if /etc/passwd is mounted over or the process changes its user.
next_steps:
  - text: Run id in the container, and compare it with /etc/passwd.
  - text: Set HOME and USER in the container, or give the UID a name with nss_wrapper.
    changes: true
# Seen in https://github.com/tektoncd/catalog/issues/495
# Seen in https://github.com/openshift/jenkins/issues/83
# Seen in https://github.com/openshift/origin/issues/11046
# Seen in https://github.com/openshift/origin/issues/8374
examples:
  fires:
    - message: 'KeyError: ''getpwuid(): uid not found: 1000870000'''
    - message: 'No user exists for uid 1000870000'
    - message: 'whoami: cannot find name for user ID 1000040000'
    - message: 'Unable to look up current user in the passwd file'
  quiet:
    - message: 'uid=1000(app) gid=0(root)'
