id: crio-overloaded
title: CRI-O is too slow to create a pod or container
severity: error
grace: 10m
confidence: medium
summary: "CRI-O did not finish creating a pod or container before the kubelet asked again"
match:
  signature:
    patterns:
      - 'ubelet may be retrying requests that are timing out in CRI-O'
      - 'error reserving (?:ctr|pod) name \S+ for id \w+: name is reserved'
    outranks: [pod-sandbox-failed]
explanation: >-
  The name is reserved because the first attempt is still running. The stage in the message says what
  is slow. "container volume configuration" usually means SELinux relabeling of a volume with very
  many files, "sandbox network creation" the network plugin, and the storage stages a slow or busy
  disk.
next_steps:
  - text: Check the node's load, and its disk latency.
    command: oc adm top nodes
  - text: Read CRI-O's log on the node.
    command: oc adm node-logs {node} -u crio
  - text: For a volume with very many files, reduce their number or use a storage driver that mounts with an SELinux context.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/server/utils.go
  - https://github.com/cri-o/cri-o/blob/main/internal/lib/container_server.go
examples:
  fires:
    - message: 'Error: kubelet may be retrying requests that are timing out in CRI-O due to system load. Currently at stage container volume configuration: context deadline exceeded: error reserving ctr name k8s_app_web-0_shop_11111111-2222-4333-8444-555555555555_0 for id 0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b: name is reserved'
  quiet:
    - message: 'Error: the name is reserved for system use'
