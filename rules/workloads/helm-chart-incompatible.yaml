id: helm-chart-incompatible
title: The Helm chart does not suit this Kubernetes version
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The Helm chart does not suit this Kubernetes version"
match:
  signature:
    patterns:
      - 'chart requires kubeVersion: \S+ which is incompatible with Kubernetes'
      - 'current release manifest contains removed kubernetes api'
explanation: >-
  The chart's kubeVersion excludes the cluster, or the stored release uses API versions that the cluster
  no longer serves. A kubeVersion without the suffix -0 also excludes clusters whose version has a
  pre-release suffix.
next_steps:
  - text: Compare the chart's kubeVersion with the cluster's.
    command: oc version
  - text: Use a chart version made for this cluster. For removed APIs, update the stored release with the helm mapkubeapis plugin before you upgrade.
    changes: true
references:
  - https://github.com/helm/helm/blob/HEAD/pkg/action/action.go
  - https://github.com/helm/helm/blob/HEAD/pkg/action/upgrade.go
examples:
  fires:
    - message: 'Error: chart requires kubeVersion: >=1.30.0 which is incompatible with Kubernetes v1.27.6'
    - message: 'Error: current release manifest contains removed kubernetes api(s) for this kubernetes version'
  quiet:
    - message: 'chart requires nothing'
