id: trust-bundle-invalid
title: The additional trust bundle is invalid
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} does not hold a valid CA bundle"
match:
  signature:
    patterns:
      - 'Failed to validate additional trust bundle configmap ''(?P<bundle_namespace>[\w-]+)/(?P<bundle>[^'']+)'''
    blame: {kind: ConfigMap, namespace: "{bundle_namespace}", name: "{bundle}"}
explanation: >-
  The bundle must be PEM certificates under the key ca-bundle.crt. Until it is, the network
  operator does not merge it into the bundle that the platform trusts.
next_steps:
  - text: Check the key and its contents.
    command: oc get configmap -n {namespace} {name} -o yaml
  - text: Put a valid PEM bundle under the key ca-bundle.crt.
    changes: true
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/proxyconfig/controller.go
examples:
  fires:
    - cause: ConfigMap/openshift-config/user-ca
      message: 'Failed to validate additional trust bundle configmap ''openshift-config/user-ca'' (failed to parse certificate PEM)'
  quiet:
    - message: 'Additional trust bundle configmap ''openshift-config/user-ca'' not synced (context deadline exceeded)'
