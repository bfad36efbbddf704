id: api-server-start-hook-failed
title: An API server does not finish starting
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that an API server has not finished starting"
match:
  signature:
    patterns:
      - 'PostStartHook "[^"]+" failed'
      - '\[-\]poststarthook/\S+ failed'
      - '\[-\]informer-sync failed'
    general: true
explanation: >-
  An API server runs start hooks and fills its caches before it is ready, and it exits if a hook
  times out. A failed check is normal in the first minute after a start. If it repeats, etcd is
  usually slow or unreachable. Other causes are a starved control-plane node, a failing webhook, or
  a stored object that cannot be read.
next_steps:
  - text: List the checks that fail.
    command: oc get --raw '/readyz?verbose'
  - text: Check etcd, then read the API server's log above this line.
    command: oc get pods -n openshift-etcd -l app=etcd -o wide
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/server/hooks.go
examples:
  fires:
    - message: 'F0101 11:50:00.000000 1 hooks.go:203] PostStartHook "rbac/bootstrap-roles" failed: unable to initialize roles: timed out waiting for the condition'
  quiet:
    - message: '[+]poststarthook/rbac/bootstrap-roles ok'
