id: helm-hook-failed
title: A Helm hook did not finish
severity: error
grace: 10m
confidence: medium
summary: "A Helm hook did not finish"
match:
  signature:
    patterns:
      - 'failed (?:pre|post)-install: '
      - '(?:pre|post)-upgrade hooks failed: '
    general: true
    outranks: [helm-operator-release-failed]
explanation: >-
  A hook is usually a Job that Helm runs and waits for. It failed or outlasted Helm's timeout. On
  OpenShift its pod is often refused by the restricted SCC because the chart sets a fixed runAsUser; or
  it cannot pull its image, or its script fails.
next_steps:
  - text: Find the hook's Job, and read its events and its pod's log.
    command: oc get jobs -A
  - text: Fix what the Job reports. Raise --timeout only if it was still working.
    changes: true
references:
  - https://github.com/helm/helm/blob/HEAD/pkg/action/install.go
  - https://github.com/helm/helm/blob/HEAD/pkg/action/upgrade.go
examples:
  fires:
    - message: 'Error: INSTALLATION FAILED: failed pre-install: timed out waiting for the condition'
    - message: 'Error: UPGRADE FAILED: pre-upgrade hooks failed: job failed: BackoffLimitExceeded'
  quiet:
    - message: 'pre-install hook succeeded'
