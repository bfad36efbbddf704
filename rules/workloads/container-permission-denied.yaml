id: container-permission-denied
title: A container may not use a file or port
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} fails on a denied permission or a read-only file system"
match:
  signature:
    classes: [permission-denied, read-only]
    on: [Pod]
explanation: >-
  The process may not open, write or bind something that it needs. It often runs as a different
  user than its image expects, because another SecurityContextConstraints admitted the pod. A
  volume's ownership or SELinux label can do the same.
next_steps:
  - text: Read the end of the last run.
    command: oc logs {name} -n {namespace} -c {container} --previous --tail=100
  - text: Compare the openshift.io/scc annotation and the securityContext with those of a working pod.
    command: oc get pod -n {namespace} {name} -o yaml
  - text: Give the pod a writable volume at that path, or the security context that it needs.
    risk: More privilege weakens its isolation.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'F0502 10:00:00.000000       1 main.go:40] open /var/run/web/tls.key: permission denied'
    - message: 'mkdir: cannot create directory ''/var/cache/web'': Read-only file system'
  quiet:
    - message: 'pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"'
