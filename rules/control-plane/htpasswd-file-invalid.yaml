id: htpasswd-file-invalid
title: An htpasswd file has an unusable entry
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot use an entry of the htpasswd file"
match:
  signature:
    patterns:
      - 'Unrecognized hash type'
      - 'Ignoring malformed htpasswd line'
explanation: >-
  Each line must be a user name, a colon and a bcrypt, Apache MD5 or SHA-1 hash. This entry has a
  plain password or another kind of hash, or a shell removed its dollar signs. That user cannot log
  in.
next_steps:
  - text: Find the Secret that the provider uses.
    command: oc get oauth cluster -o yaml
  - text: Write the entry again with "htpasswd -B", and update the key htpasswd of that Secret in openshift-config.
    changes: true
references:
  - https://github.com/openshift/oauth-server/blob/master/pkg/authenticator/password/htpasswd/htpasswd.go
examples:
  fires:
    - message: 'Error authenticating "dev" with provider "htpasswd": Unrecognized hash type'
  quiet:
    - message: 'Loading htpasswd file'
