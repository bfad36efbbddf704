id: helm-operator-release-failed
title: A Helm-based operator cannot install or upgrade its release
severity: error
grace: 10m
confidence: medium
summary: "A Helm-based operator cannot install or upgrade its release"
match:
  signature:
    patterns:
      - 'upgrade failed; rollback required'
      - 'failed to (?:install|upgrade) release: '
    general: true
explanation: >-
  The operator renders its chart with the custom resource's spec as values, and Helm failed. Usual
  causes are a wrong value in the spec, a permission that the operator's service account lacks for one
  of the chart's objects, an immutable field, or a failed hook.
next_steps:
  - text: Read the ReleaseFailed condition of the custom resource, and the operator's log just before this line.
references:
  - https://github.com/operator-framework/operator-sdk/blob/HEAD/internal/helm/release/manager.go
  - https://github.com/operator-framework/operator-sdk/blob/HEAD/images/scorecard-test/main.go
examples:
  fires:
    - message: '{"level":"error","msg":"Release failed","error":"upgrade failed; rollback required"}'
    - message: 'error: failed to install release: render error'
  quiet:
    - message: 'Reconciled release'
