id: container-log-unavailable
title: A container has no log or shell because it is not running
severity: error
grace: 10m
confidence: medium
summary: "A container has no log or shell because it is not running"
match:
  signature:
    patterns:
      - 'is waiting to start: (?:ContainerCreating|PodInitializing|CreateContainer\w*Error)'
      - 'previous terminated container "\S+" in pod "\S+" not found'
      - 'unable to retrieve container logs for'
      - 'container not found \("'
      - 'cannot exec into a container in a completed pod'
    general: true
explanation: >-
  This is not the fault itself. The container has not started, has exited, or was already removed.
  PodInitializing means that an init container has not finished, and ContainerCreating that a volume,
  the network or the image is not ready.
next_steps:
  - text: Read the pod's events and container states with oc describe pod, and the init containers' logs with oc logs -c.
  - text: For a container that keeps exiting, use oc logs --previous, or start a copy with oc debug.
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/kubelet/kubelet_pods.go
  - https://github.com/openshift/kubernetes/blob/master/pkg/kubelet/kuberuntime/kuberuntime_container.go
  - https://github.com/openshift/oc/blob/HEAD/pkg/cli/rsync/util.go
examples:
  fires:
    - message: 'Error from server (BadRequest): container "web" in pod "web-1" is waiting to start: ContainerCreating'
    - message: 'Error from server (BadRequest): previous terminated container "web" in pod "web-1" not found'
    - message: 'unable to retrieve container logs for cri-o://1a2b'
    - message: 'error: unable to upgrade connection: container not found ("web")'
    - message: 'error: cannot exec into a container in a completed pod; current phase is Failed'
  quiet:
    - message: 'Started container web'
