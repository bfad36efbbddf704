id: container-storage-damaged
title: A node's container storage is damaged
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The local container storage has lost layers that an image or container needs"
match:
  signature:
    patterns:
      - ': layer not known'
      - 'readlink \S*/containers/storage/overlay\S*: (?:invalid argument|no such file or directory)'
      - 'can''t stat lower layer "[^"]+": '
    outranks: [pod-sandbox-failed, file-missing, image-pull-failed]
explanation: >-
  The records under /var/lib/containers/storage no longer match the layers on disk. A power loss, a
  hard reset or a full disk during a pull is the usual cause. The image in the registry is not
  affected.
next_steps:
  - text: On the node, check that the disk has room.
    command: df -h /var/lib/containers
  - text: Remove the affected image with crictl rmi or podman rmi, so that it is pulled again.
    changes: true
  - text: If that fails, drain the node, stop the kubelet and CRI-O, run crio wipe -f and reboot.
    risk: This removes the node's containers and images. Make sure first that they can be pulled again.
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/storage/drivers/overlay/overlay.go
# Seen in https://github.com/cri-o/cri-o/issues/4285
# Seen in https://github.com/podman-container-tools/container-libs/issues/169
examples:
  fires:
    - message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = error creating pod sandbox with name "k8s_web-0_shop_11111111-2222-4333-8444-555555555555_0": layer not known'
    - message: 'Error: readlink /var/lib/containers/storage/overlay: invalid argument'
  quiet:
    - message: 'Error: example.com/shop/web:1: image not known'
