id: container-hook-failed
title: A container's lifecycle hook fails
severity: error
grace: 10m
confidence: medium
summary: "{subject} has a postStart or preStop hook that fails"
match:
  signature:
    patterns:
      - 'P(?:ostStart|reStop)Hook failed'
      - 'lifecycle hook \(.*\) for Container "[^"]+" in Pod "[^"]+" failed'
    general: true
explanation: >-
  A failed postStart hook makes the kubelet kill the container. A failed preStop hook does not stop
  the shutdown. The hook's command may be missing, or it may need an application that is not up yet or
  has already exited.
next_steps:
  - text: Read the hook under lifecycle in the pod, then the container's last log.
  - text: Correct the hook, or make it wait for the application.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/lifecycle/handlers.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/kuberuntime/kuberuntime_container.go
examples:
  fires:
    - message: 'PostStartHook failed'
  quiet:
    - message: '[+]poststarthook/start-informers ok'
