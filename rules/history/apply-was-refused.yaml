id: apply-was-refused
title: The cluster-version operator could not apply an object
severity: warning
confidence: medium
summary: "{subject} could not be applied"
match:
  check: apply-was-refused
explanation: >-
  The update, or the regular reconciling, waited at this manifest until it went through.
next_steps:
  - text: Read the cluster-version operator's log from that time.
    command: oc logs -n openshift-cluster-version deployment/cluster-version-operator
examples:
  fires:
    - files:
        namespaces/openshift-cluster-version/pods/cvo/c/c/logs/current.log: |
          2024-01-01T11:00:00Z E0101 11:00:00.0 1 task.go:122] error running apply for configmap "shop/web" (3 of 9): it is too large
          2024-01-01T11:01:00Z E0101 11:00:00.0 1 task.go:122] error running apply for configmap "shop/web" (3 of 9): it is too large
          2024-01-01T11:02:00Z E0101 11:00:00.0 1 task.go:122] error running apply for configmap "shop/web" (3 of 9): it is too large
          2024-01-01T11:03:00Z I0101 11:03:00.0 1 sync_worker.go:1] Done syncing for configmap "shop/web" (3 of 9)
  quiet:
    - files:
        namespaces/openshift-cluster-version/pods/cvo/c/c/logs/current.log: |
          2024-01-01T11:00:00Z E0101 11:00:00.0 1 task.go:122] error running apply for configmap "shop/web" (3 of 9): it is too large
          2024-01-01T11:01:00Z I0101 11:03:00.0 1 sync_worker.go:1] Done syncing for configmap "shop/web" (3 of 9)
