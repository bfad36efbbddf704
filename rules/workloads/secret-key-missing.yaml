id: secret-key-missing
title: A Secret lacks a key
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} has no key {key}, and {victim} needs it"
match:
  signature:
    patterns:
      - 'couldn''t find key (?P<key>\S+) in Secret [\w-]+/(?P<secret>[\w.-]+)'
    about: [Pod]
    blame: {kind: Secret, namespace: "{namespace}", name: "{secret}"}
explanation: >-
  A container takes an environment variable from this key, so the kubelet will not start it. The
  Secret exists, but the key was renamed, removed or never added.
next_steps:
  - text: List the keys that it has.
    command: oc describe secret -n {namespace} {name}
  - text: Add the key, or correct its name in the workload.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/kubelet_pods.go
examples:
  fires:
    - cause: Secret/example/web-db
      message: 'Error: couldn''t find key endpoint in Secret shop/web-db'
  quiet:
    - message: 'couldn''t find key endpoint in ConfigMap shop/web-db'
