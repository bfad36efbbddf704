id: ssh-key-rejected
title: An SSH login is refused
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot log in over SSH"
match:
  signature:
    classes: [ssh-denied]
    general: true
explanation: >-
  The host does not accept the key or user, or its host key has changed. On CoreOS the user is core
  and the key is the sshKey of the install config, which is there only after Ignition has finished.
next_steps:
  - text: Try ssh -v -i with the private key that matches. If that fails on a new machine, read its console for Ignition's errors.
references:
  - https://github.com/golang/crypto/blob/master/ssh/client_auth.go
examples:
  fires:
    - message: 'ssh: handshake failed: ssh: unable to authenticate, attempted methods [none publickey]'
  quiet:
    - message: 'open /root/.ssh/id: permission denied'
