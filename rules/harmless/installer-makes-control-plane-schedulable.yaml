id: installer-makes-control-plane-schedulable
title: The installer lets workloads run on the control plane
severity: note
confidence: medium
summary: "This message is harmless by itself: the installer lets workloads run on the control plane"
match:
  signature:
    patterns:
      - 'Making control-plane schedulable by setting MastersSchedulable to true'
    harmless: true
explanation: >-
  The installer prints this whenever compute replicas is 0, as on user-provisioned, three-node and
  single-node clusters. It matters only if you will add workers and want workloads and routers kept
  off the control plane.
next_steps:
  - text: If you will add workers, check mastersSchedulable in manifests/cluster-scheduler-02-config.yml before you create the Ignition files.
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/manifests/scheduler.go
examples:
  fires:
    - message: 'WARNING Making control-plane schedulable by setting MastersSchedulable to true for Scheduler cluster settings'
  quiet:
    - message: '0/3 nodes are available: 3 node(s) were unschedulable'
