id: proxy-config-invalid
title: The proxy configuration is invalid
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} is not valid, so the network operator does not apply it"
match:
  signature:
    patterns:
      - 'The configuration is invalid for proxy ''[^'']+'' \('
    blame: {kind: Proxy, name: cluster}
explanation: >-
  The network operator checks the proxy addresses, the noProxy list, the trusted CA bundle and the
  readiness endpoints before it passes them on. One of them failed, for the reason in parentheses.
next_steps:
  - text: Read the proxy settings.
    command: oc get proxy cluster -o yaml
  - text: Correct that field, or the ConfigMap in openshift-config that spec.trustedCA names.
    changes: true
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/proxyconfig/controller.go
examples:
  fires:
    - cause: Proxy/cluster
      message: 'The configuration is invalid for proxy ''cluster'' (failed to validate configmap reference for proxy trustedCA ''user-ca'': configmaps "user-ca" not found). Use ''oc edit proxy.config.openshift.io cluster'' to fix.'
  quiet:
    - message: 'Could not update proxy ''cluster'' status: the object has been modified'
