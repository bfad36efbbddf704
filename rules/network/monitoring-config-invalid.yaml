id: monitoring-config-invalid
title: The monitoring configuration is invalid
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot be parsed, so monitoring is not being reconciled"
match:
  signature:
    patterns:
      - 'the Cluster Monitoring ConfigMap (?:could not be parsed|doesn''t contain a ''config\.yaml'' key)'
      - 'failed to parse data at key "config\.yaml"|"config\.yaml" key not found in the configmap'
    about: [ClusterOperator, ClusterVersion]
    blame: {kind: ConfigMap, namespace: openshift-monitoring, name: cluster-monitoring-config}
explanation: >-
  The monitoring operator cannot read config.yaml in this ConfigMap. Newer releases also refuse
  unknown and repeated fields, so a mistake that was ignored can come to light in an update.
next_steps:
  - text: Read the configuration.
    command: oc get configmap -n {namespace} {name} -o yaml
  - text: Correct the field or indentation that the message names. The operator picks the change up by itself.
    changes: true
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/pkg/manifests/config.go
  - https://github.com/openshift/cluster-monitoring-operator/blob/release-4.14/pkg/operator/operator.go
examples:
  fires:
    - cause: ConfigMap/openshift-monitoring/cluster-monitoring-config
      message: 'Failed to rollout the stack. Error: the Cluster Monitoring ConfigMap could not be parsed: error converting YAML to JSON: yaml: line 3: mapping values are not allowed in this context'
    - cause: ConfigMap/openshift-monitoring/cluster-monitoring-config
      message: 'failed to parse data at key "config.yaml": unknown field "prometheusK8S"'
  quiet:
    - message: 'an error occurred when retrieving the Cluster Monitoring ConfigMap: context deadline exceeded'
