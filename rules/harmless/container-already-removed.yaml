id: container-already-removed
title: The kubelet asks about a container that is already removed
severity: note
confidence: medium
summary: "This message is harmless by itself: the kubelet asked about a container that was already removed"
match:
  signature:
    patterns:
      - '(?:ContainerStatus from runtime service failed|DeleteContainer returned error).*code = NotFound desc = could not find container'
      - 'Container not found in pod''s containers'
    harmless: true
explanation: >-
  The kubelet cleans up after a container in more than one place, and the later one finds it gone.
  This happens whenever pods end. It does not say why the container ended.
next_steps:
  - text: If a pod keeps restarting, read its last state and its previous log.
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/pod_container_deletor.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/staging/src/k8s.io/cri-client/pkg/remote_runtime.go
examples:
  fires:
    - message: '"ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = could not find container \"0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b\": container with ID starting with 0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b not found: ID does not exist" containerID="0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b"'
  quiet:
    - message: '"ContainerStatus from runtime service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"'
