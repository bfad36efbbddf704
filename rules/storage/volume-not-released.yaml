id: volume-not-released
title: A node cannot release a volume
severity: error
grace: 10m
confidence: medium
summary: "A node cannot release a volume"
match:
  signature:
    patterns:
      - 'is still mounted by other references'
      - 'volume is still in use by node, according to Node status'
    general: true
explanation: >-
  The volume cannot be detached until the old node has unmounted it. A process or a pod that mounts the
  host's file system still holds it, or the node is down and cannot report. The pod's replacement waits
  meanwhile.
next_steps:
  - text: On the old node, find the remaining mounts with findmnt, and their users with fuser.
  - text: Stop the process that holds the mount, or drain and reboot the node.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/volume/util/operationexecutor/operation_generator.go
examples:
  fires:
    - message: 'the device mount path "/var/lib/kubelet/plugins/x" is still mounted by other references [/host/x]'
    - message: 'volume is still in use by node, according to Node status'
  quiet:
    - message: 'volume is unmounted'
