id: monitoring-config-rejected
title: A monitoring ConfigMap is rejected
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The monitoring operator cannot read its ConfigMap"
match:
  signature:
    patterns:
      - 'configuration in the "[^"]*monitoring-config" ConfigMap is invalid'
    outranks: [syntax-error, field-wrong, value-invalid]
explanation: >-
  The config.yaml in cluster-monitoring-config or user-workload-monitoring-config has wrong
  indentation, a wrong type or an unknown field. Newer releases reject fields that older ones ignored.
  The operator applies no change until it is corrected.
next_steps:
  - text: Read it, and find the field that the message names.
    command: oc get configmap cluster-monitoring-config -n openshift-monitoring -o yaml
  - text: Correct or remove that field.
    changes: true
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/pkg/manifests/config.go
examples:
  fires:
    - message: 'configuration in the "openshift-monitoring/cluster-monitoring-config" ConfigMap is invalid and should be fixed: error unmarshaling: unknown field "prometheusk8s"'
  quiet:
    - message: 'the configuration was reloaded'
