id: kubelet-rejects-pod-resources
title: The kubelet cannot give a pod its devices or CPUs
severity: error
grace: 10m
confidence: medium
summary: "{subject} was rejected by its node, which could not assign the devices, CPUs or memory it asks for"
match:
  signature:
    patterns:
      - 'Allocate failed due to '
      - 'Resources cannot be allocated with Topology locality'
      - 'SMT Alignment Error:'
      - 'Node didn''t have enough resource: '
explanation: >-
  The scheduler chose the node, but the kubelet refused the pod. After a reboot, pods often start
  before the GPU or SR-IOV device plugin has registered. Other causes are a request that fits no
  single NUMA node, an odd CPU count where whole cores are required, and another pod that took the
  room first. A rejected pod is not tried again.
next_steps:
  - text: Compare the node's allocatable resources with the pod's requests.
    command: oc describe nodes
  - text: Once the device plugin runs or the request is corrected, delete the failed pod so that its controller creates a new one.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/cm/admission/errors.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/cm/topologymanager/topology_manager.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/cm/cpumanager/policy_static.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/lifecycle/predicate.go
examples:
  fires:
    - message: 'Pod was rejected: Allocate failed due to no healthy devices present; cannot allocate unhealthy devices example.com/gpu, which is unexpected'
    - message: 'Resources cannot be allocated with Topology locality'
  quiet:
    - message: '0/3 nodes are available: 3 Insufficient cpu.'
