id: pod-preempted
title: A pod was removed to make room for one of higher priority
severity: error
grace: 10m
confidence: medium
summary: "A pod was removed to make room for one of higher priority"
match:
  signature:
    patterns:
      - 'Pod was preempted by Kubelet to accommodate a critical pod'
      - 'Preempted by (?:pod )?\S+ on node '
    general: true
explanation: >-
  The node had too little unrequested CPU or memory for a pod with a higher PriorityClass. If it
  repeats, the cluster is short of capacity.
next_steps:
  - text: Compare the nodes' requests with what they can allocate.
    command: oc describe nodes
  - text: Add capacity, lower oversized requests, or give this workload a higher PriorityClass.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/kubelet/preemption/preemption.go
  - https://github.com/openshift/kubernetes/blob/master/pkg/scheduler/framework/preemption/executor.go
examples:
  fires:
    - message: 'Pod was preempted by Kubelet to accommodate a critical pod'
    - message: 'Preempted by pod 1a2b on node worker-0'
  quiet:
    - message: 'Preemption is not helpful for scheduling'
