id: nginx-user-directive-ignored
title: nginx ignores its user directive
severity: note
confidence: medium
summary: "This message is harmless by itself: nginx keeps running as the container's user"
match:
  signature:
    patterns:
      - 'the "user" directive makes sense only if the master process runs with super-user privileges'
    harmless: true
explanation: >-
  OpenShift does not run the container as root, so nginx cannot switch users and does not need to.
next_steps:
  - text: If nginx exits, read the [emerg] line after it, which usually names a folder or a low port.
# Seen in https://github.com/kubecost/kubecost/issues/413
examples:
  fires:
    - message: 'nginx: [warn] the "user" directive makes sense only if the master process runs with super-user privileges'
  quiet:
    - message: 'nginx: [emerg] mkdir() failed'
