id: container-port-in-use
title: A container cannot listen on its port
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot listen: its port is already in use"
match:
  signature:
    classes: [port-taken]
    about: [Pod]
explanation: >-
  Another process holds the port. For a pod on the host network this can be any program on the
  node, including an earlier copy of the same container that has not exited.
next_steps:
  - text: Find the port in the log.
    command: oc logs {name} -n {namespace} -c {container} --previous --tail=100
  - text: Look for another pod that uses it on that node.
    command: oc get pods -A -o wide --field-selector spec.nodeName={node}
  - text: Stop what holds the port on that node, or give one of the two another port.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'listen tcp :9100: bind: address already in use'
  quiet:
    - message: 'listen tcp :80: bind: permission denied'
