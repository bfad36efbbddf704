id: container-process-gone
title: A probe or exec reaches a container that has stopped
severity: error
grace: 10m
confidence: medium
summary: "A probe or command could not run because the container's process is gone"
match:
  signature:
    patterns:
      - 'container is not created or running'
    general: true
    outranks: [readiness-probe-failing, object-missing, file-missing]
explanation: >-
  The container ended between the kubelet's last look and the probe. This is normal while a pod stops
  or restarts. If it repeats for the same container for many minutes, CRI-O has missed the exit, often
  after a full disk.
next_steps:
  - text: See whether the container restarted.
    command: oc get pods --namespace={namespace?}
  - text: If the pod stays like this, delete it so that its controller creates a new one.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/server/container_attach.go
# Seen in https://github.com/cri-o/cri-o/issues/9274
# Seen in https://github.com/cri-o/cri-o/issues/9406
examples:
  fires:
    - message: 'Readiness probe errored: rpc error: code = NotFound desc = container is not created or running: checking if PID of 0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b is running failed: container process not found'
  quiet:
    - message: 'Readiness probe failed: HTTP probe failed with statuscode: 500'
