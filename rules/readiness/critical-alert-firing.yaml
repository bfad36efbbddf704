id: critical-alert-firing
title: A critical alert is firing
severity: warning
confidence: high
reported: as-observation
before_update: risk
summary: "The critical alert {name} is firing: {says}"
match:
  check: critical-alert-firing
explanation: >-
  Monitoring sees a problem that no object's state shows.
next_steps:
  - text: Read the alert in the console, under Observe, and follow its runbook.
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/upgrade/recommend/alerts.go
examples:
  fires:
    - files:
        monitoring/alerts.json: '{"data": {"groups": [{"rules": [{"alerts": [{"state": "firing", "labels": {"alertname": "DiskFull", "severity": "critical"}}]}]}]}}'
  quiet:
    - files:
        monitoring/alerts.json: '{"data": {"groups": [{"rules": [{"alerts": [{"state": "firing", "labels": {"alertname": "DiskFull", "severity": "warning"}}]}]}]}}'
