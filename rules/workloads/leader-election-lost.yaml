id: leader-election-lost
title: A controller loses its leader lease
severity: error
grace: 10m
confidence: low
summary: "{subject} exits because it cannot renew its leader lease"
match:
  signature:
    patterns:
      - 'leader ?election lost'
      - '[Ff]ailed to renew lease'
    about: [Pod]
    follows: [etcd, kube-apiserver]
explanation: >-
  A controller exits on purpose when it cannot renew its lease in time. Repeated losses point at a
  slow or unreachable API server, and behind that often at etcd.
next_steps:
  - text: Check the control plane.
    command: oc get clusteroperator etcd kube-apiserver
  - text: Read the end of the last run.
    command: oc logs {name} -n {namespace} -c {container} --previous --tail=100
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/client-go/tools/leaderelection/leaderelection.go
  - https://github.com/openshift/library-go/blob/master/pkg/config/leaderelection/leaderelection.go
examples:
  fires:
    - message: 'F0502 10:00:00.000000       1 main.go:242] unable to run the manager: leader election lost'
    - message: 'F0502 10:00:00.000000       1 server.go:217] leaderelection lost'
    - message: 'I0502 10:00:00.000000       1 leaderelection.go:283] failed to renew lease shop/web-lock: timed out waiting for the condition'
  quiet:
    - message: 'successfully acquired lease shop/web-lock'
