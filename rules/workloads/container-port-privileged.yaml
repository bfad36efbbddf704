id: container-port-privileged
title: An unprivileged process cannot listen on a low port
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An unprivileged process cannot listen on a low port"
match:
  signature:
    patterns:
      - 'bind\(\) to \S+:(?:80|443) failed \(13: Permission denied\)'
    outranks: [container-permission-denied]
explanation: >-
  OpenShift runs containers as a random user that is not root, and such a user cannot listen on ports
  below 1024. The image was built to run as root.
next_steps:
  - text: Check which port the image listens on.
  - text: Listen on 8080 or 8443 and point the Service's targetPort there, or use an unprivileged image such as nginx-unprivileged or the UBI nginx.
    changes: true
# Seen in https://github.com/kubecost/kubecost/issues/413
examples:
  fires:
    - message: 'nginx: [emerg] bind() to 0.0.0.0:80 failed (13: Permission denied)'
  quiet:
    - message: 'bind() to 0.0.0.0:8080 succeeded'
