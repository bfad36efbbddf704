id: monitoring-rollout-waits
title: The monitoring operator waits for its pods
severity: error
grace: 10m
confidence: medium
summary: "The monitoring operator waits for one of its components to become ready"
match:
  signature:
    patterns:
      - 'waiting for (?:DaemonSet|Deployment)Rollout of \S+'
      - 'waiting for (?:Prometheus|Alertmanager|Thanos Ruler) openshift-[\w-]+/\S+'
      - 'shard \d+: pod (?:prometheus|alertmanager)-\S+: '
    general: true
    outranks: [wait-timed-out]
explanation: >-
  This is normal for some minutes during an install or update. If node-exporter is named, a node is
  usually NotReady. For Prometheus or Alertmanager, the usual causes are a volume that does not bind
  or attach, and no node with enough memory or the right labels.
next_steps:
  - text: Find the pod that is not ready, and read its events.
    command: oc get pods,pvc -n openshift-monitoring -o wide
  - text: Check the nodes.
    command: oc get nodes
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/pkg/client/client.go
  - https://github.com/prometheus-operator/prometheus-operator/blob/main/pkg/prometheus/operator.go
# Seen in https://github.com/openshift/machine-config-operator/pull/1376
examples:
  fires:
    - message: 'reconciling node-exporter DaemonSet failed: updating DaemonSet object failed: waiting for DaemonSetRollout of openshift-monitoring/node-exporter: context deadline exceeded'
  quiet:
    - message: 'Successfully rolled out the stack.'
