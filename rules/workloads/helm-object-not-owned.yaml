id: helm-object-not-owned
title: Helm finds an object that this release does not own
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Helm finds an object that this release does not own"
match:
  signature:
    patterns:
      - 'exists and cannot be imported into the current release'
      - 'invalid ownership metadata; '
explanation: >-
  The chart contains an object that already exists and lacks this release's ownership label and
  annotations. It was created by hand, by an operator or by another release. Cluster-scoped objects such
  as CRDs and ClusterRoles also conflict when one chart is installed twice.
next_steps:
  - text: Read the object's meta.helm.sh annotations to see which release owns it.
  - text: "Rename the object or turn it off in the chart's values. If nothing else owns it, adopt it: set the label app.kubernetes.io/managed-by=Helm and the annotations meta.helm.sh/release-name and meta.helm.sh/release-namespace."
    changes: true
references:
  - https://github.com/helm/helm/blob/HEAD/pkg/action/validate.go
examples:
  fires:
    - message: 'Error: Service "web" in namespace "shop" exists and cannot be imported into the current release'
    - message: 'invalid ownership metadata;  label validation error: missing key "app.kubernetes.io/managed-by"'
  quiet:
    - message: 'Service "web" was imported'
