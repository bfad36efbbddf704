id: version-status-rejected
title: The status of ClusterVersion cannot be written
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The API server rejects the status of {subject}, so what it shows is stale"
match:
  episode: {min_count: 3}
logs:
  - in: ^openshift-cluster-version/
    anchors: ["Error handling openshift-cluster-version/version"]
    pattern: '"version" is invalid: \[?status\.'
    subject: {kind: ClusterVersion, name: version}
explanation: >-
  The status holds a value that the installed CRD does not know, as after a forced move to an older
  release. The cluster-version operator then reports no progress and no failure.
next_steps:
  - text: Compare the releases in its history.
    command: oc get clusterversion version -o jsonpath={.status.history}
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/cvo.go
examples:
  fires:
    - cause: ClusterVersion/version
      files:
        namespaces/openshift-cluster-version/pods/cluster-version-operator-1/cluster-version-operator/cluster-version-operator/logs/current.log: |
          2024-01-01T11:50:00Z E0101 11:50:00.000000       1 cvo.go:571] Error handling openshift-cluster-version/version: ClusterVersion.config.openshift.io "version" is invalid: status.capabilities.enabledCapabilities[2]: Unsupported value: "Ingress"
          2024-01-01T11:51:00Z E0101 11:50:00.000000       1 cvo.go:571] Error handling openshift-cluster-version/version: ClusterVersion.config.openshift.io "version" is invalid: status.capabilities.enabledCapabilities[2]: Unsupported value: "Ingress"
          2024-01-01T11:52:00Z E0101 11:50:00.000000       1 cvo.go:571] Error handling openshift-cluster-version/version: ClusterVersion.config.openshift.io "version" is invalid: status.capabilities.enabledCapabilities[2]: Unsupported value: "Ingress"
  quiet:
    - files:
        namespaces/openshift-cluster-version/pods/cluster-version-operator-1/cluster-version-operator/cluster-version-operator/logs/current.log: |
          2024-01-01T11:50:00Z E0101 11:50:00.000000       1 cvo.go:571] Error handling openshift-cluster-version/version: ClusterVersion.config.openshift.io "version" is invalid: status.capabilities.enabledCapabilities[2]: Unsupported value: "Ingress"
