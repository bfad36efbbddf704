id: no-proxy-list-wrong
title: The proxy's exception list is wrong for the cluster's routes
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The noProxy list of {subject} sends the cluster's own route the wrong way"
match:
  signature:
    patterns:
      - 'failed to reach endpoint\("[^"]+"\) (?:missing|found) in NO_PROXY\('
    blame: {kind: Proxy, name: cluster}
explanation: >-
  The authentication operator tried its route both through the proxy and directly, and only the
  way that is not configured works. Usually the apps domain is missing from noProxy.
next_steps:
  - text: Read the proxy settings.
    command: oc get proxy cluster -o yaml
  - text: If the message says missing, add the apps domain to spec.noProxy. If it says found, remove it or open the direct path. The change is rolled out to every node.
    risk: Every node is updated, and may reboot.
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/proxyconfig/proxyconfig_controller.go
examples:
  fires:
    - cause: Proxy/cluster
      message: 'ProxyConfigControllerDegraded: failed to reach endpoint("https://oauth-openshift.apps.demo.example.com/healthz") missing in NO_PROXY(".cluster.local,.svc,localhost") with error: Get "https://oauth-openshift.apps.demo.example.com/healthz": Forbidden'
  quiet:
    - message: 'ProxyConfigControllerDegraded: endpoint("https://oauth-openshift.apps.demo.example.com/healthz") found in NO_PROXY(".example.com") is unreachable with proxy(EOF) and without proxy(EOF)'
