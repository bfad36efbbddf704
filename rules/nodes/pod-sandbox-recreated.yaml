id: pod-sandbox-recreated
title: The kubelet recreates a pod's sandbox
severity: error
grace: 10m
confidence: medium
summary: "The kubelet recreates a pod's sandbox"
match:
  signature:
    patterns:
      - 'Pod sandbox changed, it will be killed and re-created'
    general: true
explanation: >-
  The pod's sandbox or its network was gone. That is normal once after a node or CRI-O restart. If it
  repeats, network setup keeps failing, or the pod's memory limit is so low that the sandbox is killed.
next_steps:
  - text: Look for a FailedCreatePodSandBox event beside it, and check the unit of the memory limit.
    command: oc get events -A --field-selector reason=FailedCreatePodSandBox
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/kubelet/kuberuntime/kuberuntime_manager.go
examples:
  fires:
    - message: 'Normal SandboxChanged Pod sandbox changed, it will be killed and re-created'
  quiet:
    - message: 'Created pod sandbox'
