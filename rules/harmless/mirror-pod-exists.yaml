id: mirror-pod-exists
title: A static pod's mirror already exists
severity: note
confidence: medium
summary: "This message is harmless by itself: the API already has the mirror of a static pod"
match:
  signature:
    patterns:
      - 'Failed creating a mirror pod.*already exists'
    harmless: true
explanation: >-
  After a restart the kubelet registers its static pods again, and finds them there. The static pod
  runs from its file either way. Another error after the same words would matter.
next_steps:
  - text: If a control-plane pod is not running, list the containers on its node.
    command: crictl ps -a
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet.go
examples:
  fires:
    - message: '"Failed creating a mirror pod for" err="pods \"etcd-master-0\" already exists" pod="openshift-etcd/etcd-master-0"'
  quiet:
    - message: '"Failed creating a mirror pod for" err="Unauthorized" pod="openshift-etcd/etcd-master-0"'
