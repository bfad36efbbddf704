id: network-attachment-unusable
title: A pod names a secondary network that it cannot use
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} asks for a NetworkAttachmentDefinition that is missing or not allowed"
match:
  signature:
    patterns:
      - 'cannot find a network-attachment-definition \([^)]*\) in namespace \([^)]*\): [^\n]*not found'
      - 'namespace isolation enabled, annotation violates permission'
      - 'parsePodNetwork(?:Annotation|ObjectName): (?:[Ff]ailed to parse|Invalid network object)'
    outranks: [pod-sandbox-failed]
explanation: >-
  The pod's annotation k8s.v1.cni.cncf.io/networks is malformed, or names a
  NetworkAttachmentDefinition that Multus cannot use. It must exist in the pod's own namespace, or
  in a shared one such as default, written as namespace/name.
next_steps:
  - text: Compare the annotation with the definitions.
    command: oc get network-attachment-definitions -A
  - text: Correct the annotation, or create the definition in the pod's namespace.
    changes: true
references:
  - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/pkg/k8sclient/k8sclient.go
examples:
  fires:
    - message: 'Failed to create pod sandbox: cannot find a network-attachment-definition (storage) in namespace (shop): network-attachment-definitions.k8s.cni.cncf.io "storage" not found'
  quiet:
    - message: 'Add net1 [192.0.2.40/24] from shop/storage'
