id: kubelet-object-not-registered
title: The kubelet does not yet watch a Secret or ConfigMap
severity: error
grace: 10m
confidence: medium
summary: "The kubelet has not yet loaded a Secret or ConfigMap that a pod mounts"
match:
  signature:
    patterns:
      - 'object "[^"]+"/"[^"]+" not registered'
      - 'failed to sync (?:secret|configmap) cache: timed out waiting'
    general: true
    outranks: [wait-timed-out]
explanation: >-
  This does not mean that the object is missing. The kubelet writes it while a pod starts or ends and
  after its own restart, and it tries again. If a pod stays in ContainerCreating, the node's network
  is not ready or the API server answers the kubelet too slowly.
next_steps:
  - text: If the pod is running, do nothing. Otherwise check that its node is Ready.
    command: oc get nodes
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/util/manager/watch_based_manager.go
examples:
  fires:
    - message: 'MountVolume.SetUp failed for volume "kube-api-access-abcde" : object "shop"/"kube-root-ca.crt" not registered'
    - message: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap cache: timed out waiting for the condition'
  quiet:
    - message: 'MountVolume.SetUp failed for volume "tls" : secret "tls" not found'
