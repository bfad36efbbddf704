id: cni-plugin-missing
title: Multus cannot find a network's plugin or configuration
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Multus cannot find a network's plugin or configuration"
match:
  signature:
    patterns:
      - 'err in GetCNIConfigFromFile'
      - 'failed to find plugin "\S+" in path'
    outranks: [pod-sandbox-failed]
explanation: >-
  The NetworkAttachmentDefinition has no spec.config and the node has no file for it, or its type names
  a CNI binary that is not on the node. The type is misspelt, or the DaemonSet that installs the plugin
  has not run there.
next_steps:
  - text: Read the attachment's spec.config, and list /var/lib/cni/bin on the node.
    command: oc get network-attachment-definitions -A -o yaml
  - text: Give the attachment a config with the right type, or install the operator that brings the plugin.
    changes: true
references:
  - https://github.com/containernetworking/cni/blob/main/pkg/invoke/find.go
# Seen in https://github.com/k8snetworkplumbingwg/multus-cni/issues/1072
examples:
  fires:
    - message: 'GetCNIConfig: err in GetCNIConfigFromFile: No networks found in /etc/cni/multus/net.d'
    - message: 'error adding container to network "lan": failed to find plugin "bridge2" in path [/var/lib/cni/bin]'
  quiet:
    - message: 'found plugin "bridge"'
