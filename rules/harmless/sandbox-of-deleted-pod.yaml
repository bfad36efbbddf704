id: sandbox-of-deleted-pod
title: Network setup is abandoned for a deleted pod
severity: note
confidence: medium
summary: "This message is harmless by itself: the pod was deleted or replaced while its network was being set up"
match:
  signature:
    patterns:
      - 'canceled old pod sandbox|pod deleted before sandbox \w+ operation began'
      - 'Multus: \[[^\]]*\]: error (?:getting|waiting for) pod: pods? "[^"]+" not found'
    harmless: true
explanation: >-
  The network plugin stopped because the pod that it was working on no longer exists. This is common
  with short jobs and quick rollouts. It would matter only if a pod that still exists stays in
  ContainerCreating.
next_steps:
  - text: If a pod does not start, read the events of its current instance with "oc describe pod".
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/cni/ovs.go
  - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/pkg/multus/multus.go
examples:
  fires:
    - message: 'Multus: [shop/web/1a2b]: error waiting for pod: pods "web" not found'
  quiet:
    - message: 'Multus: [shop/web/1a2b]: error waiting for pod: Unauthorized'
