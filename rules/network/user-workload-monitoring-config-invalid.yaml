id: user-workload-monitoring-config-invalid
title: The user workload monitoring configuration is invalid
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot be parsed, so monitoring is not being reconciled"
match:
  signature:
    patterns:
      - 'the (?:User Workload Configuration from|user workload monitoring configuration in) .*could not be parsed'
    about: [ClusterOperator, ClusterVersion]
    blame: {kind: ConfigMap, namespace: openshift-user-workload-monitoring, name: user-workload-monitoring-config}
explanation: >-
  The monitoring operator cannot read config.yaml in this ConfigMap, and reports itself degraded.
  Newer releases also refuse unknown and repeated fields.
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
    - cause: ConfigMap/openshift-user-workload-monitoring/user-workload-monitoring-config
      message: 'the User Workload Configuration from "config.yaml" key in the "openshift-user-workload-monitoring/user-workload-monitoring-config" ConfigMap could not be parsed: error converting YAML to JSON'
    - cause: ConfigMap/openshift-user-workload-monitoring/user-workload-monitoring-config
      message: 'invalid UWM configuration: the user workload monitoring configuration in "config.yaml" could not be parsed: unknown field "prometheusK8s"'
  quiet:
    - message: 'the Cluster Monitoring ConfigMap could not be parsed: error converting YAML to JSON'
