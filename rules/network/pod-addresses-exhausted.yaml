id: pod-addresses-exhausted
title: A range of pod addresses is used up
severity: error
grace: 10m
confidence: high
summary: "{subject}: no address is left in the range for pods"
match:
  signature:
    patterns:
      - 'no IP addresses available in (?P<host_local>range set)'
      - 'Could not allocate IP in range'
    about: [Pod]
    blame: {kind: OwnNode, name: "{host_local}"}
explanation: >-
  Every address in the node's subnet, or in the range of an additional network, is allocated. The
  range is too small, or addresses of pods that are gone were never released.
next_steps:
  - text: Read which range is full.
    command: oc describe {object}
  - text: Compare its size with the number of pods on the node.
    command: oc get pods -A -o wide --field-selector spec.nodeName={node}
  - text: Free addresses that no pod holds any more, or move pods to other nodes.
    changes: true
references:
  - https://github.com/containernetworking/plugins/blob/10d46b25add824cf204bb14e6e5bc16c591e2155/plugins/ipam/host-local/backend/allocator/allocator.go
examples:
  fires:
    - message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_web-0_shop_1a2b_0(3c4d): error adding pod shop_web-0 to CNI network "multus-cni-network": failed to allocate for range 0: no IP addresses available in range set: 10.128.2.1-10.128.3.254'
    - message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_web-0_shop_1a2b_0(3c4d): error adding pod shop_web-0 to CNI network "multus-cni-network": error at storage engine: Could not allocate IP in range: ip: 192.0.2.1 / - 192.0.2.6'
    - cause: Node/a
      objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {nodeName: a}
          status:
            phase: Pending
            containerStatuses:
              - name: web
                state: {waiting: {reason: ContainerCreating, message: 'failed to allocate for range 0: no IP addresses available in range set: 10.128.2.1-10.128.3.254'}}
  quiet:
    - message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_web-0_shop_1a2b_0(3c4d): error adding pod shop_web-0 to CNI network "multus-cni-network": timed out waiting for annotations'
