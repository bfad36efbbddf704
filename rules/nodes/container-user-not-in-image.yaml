id: container-user-not-in-image
title: The container's user or group does not exist in its image
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The container's user or group does not exist in its image"
match:
  signature:
    patterns:
      - 'unable to find (?:user|group) \S+ no matching entries in '
explanation: >-
  The image's USER is a name that its /etc/passwd or /etc/group does not hold. A multi-stage build often
  leaves those files out. If the image works on other nodes, this node's copy is damaged.
next_steps:
  - text: Check the image's USER and its /etc/passwd.
  - text: Use a numeric USER and rebuild, or remove the damaged image from the node with crictl rmi.
    changes: true
references:
  - https://github.com/openshift/builder/blob/HEAD/vendor/github.com/moby/sys/user/user.go
examples:
  fires:
    - message: 'Error: container create failed: unable to find user app: no matching entries in passwd file'
  quiet:
    - message: 'user app found'
