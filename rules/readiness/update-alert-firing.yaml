id: update-alert-firing
title: An alert that concerns updates is firing
severity: warning
confidence: high
reported: before-update
before_update: risk
summary: "The alert {name} is firing: {says}"
match:
  check: update-alert-firing
explanation: >-
  It tells of something that slows drains and reboots, so oc adm upgrade recommend warns of it too.
next_steps:
  - text: Read the alert in the console, under Observe, and follow its runbook.
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/upgrade/recommend/alerts.go
examples:
  fires:
    - update_to: "4.15"
      files:
        monitoring/alerts.json: '{"data": {"groups": [{"rules": [{"alerts": [{"state": "firing", "labels": {"alertname": "KubeNodeUnreachable", "severity": "warning"}}]}]}]}}'
  quiet:
    - update_to: "4.15"
      files:
        monitoring/alerts.json: '{"data": {"groups": [{"rules": [{"alerts": [{"state": "firing", "labels": {"alertname": "Watchdog", "severity": "none"}}]}]}]}}'
