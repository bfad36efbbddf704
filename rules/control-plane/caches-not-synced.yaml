id: caches-not-synced
title: A controller cannot fill its caches
severity: error
grace: 10m
confidence: low
summary: "{subject} cannot start its controllers because its caches do not sync"
match:
  signature:
    patterns:
      - 'failed to wait for \S+ caches to sync'
      - 'timed out waiting for cache to be synced'
      - '[Uu]nable to sync caches for '
    general: true
explanation: >-
  A controller must list every kind that it watches before it starts, and one list did not finish.
  Usually its service account lacks the RBAC permission to list and watch that kind, or the CRD is
  not installed. An unreachable or slow API server, or a broken conversion webhook, does the same.
  The line also appears when a controller is stopped during its start.
next_steps:
  - text: Look above this line for "Failed to watch" or "failed to list", which names the kind and the reason.
references:
  - https://github.com/kubernetes-sigs/controller-runtime/blob/main/pkg/internal/controller/controller.go
  - https://github.com/openshift/cluster-etcd-operator/blob/main/vendor/github.com/openshift/library-go/pkg/controller/factory/base_controller.go
examples:
  fires:
    - message: 'problem running manager: failed to wait for widget caches to sync: timed out waiting for cache to be synced for Kind *v1.Widget'
  quiet:
    - message: 'Waiting for caches to sync for garbage collector'
