id: overrides-set
title: Overrides leave objects unmanaged
severity: warning
confidence: high
reported: before-update
before_update: blocks
summary: "Overrides in {subject} leave {overrides} unmanaged"
match:
  check: overrides-set
explanation: >-
  The cluster-version operator refuses an update that it could not apply to every object. From 4.22
  on, it lets a patch update through.
next_steps:
  - text: Remove the overrides of {overrides}.
    command: oc patch clusterversion version --type json -p '[{"op":"remove","path":"/spec/overrides"}]'
    risk: The cluster-version operator then undoes any changes made to those objects.
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/upgradeable.go
examples:
  fires:
    - update_to: "4.14.9"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {overrides: [{kind: Deployment, namespace: openshift-dns-operator, name: dns-operator, unmanaged: true}]}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
  quiet:
    - update_to: "4.14.9"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {overrides: [{kind: Deployment, namespace: openshift-dns-operator, name: dns-operator, unmanaged: false}]}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
    - update_to: "4.22.9"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {overrides: [{kind: Deployment, namespace: openshift-dns-operator, name: dns-operator, unmanaged: true}]}, status: {desired: {version: 4.22.1}, history: [{version: 4.22.1, state: Completed}, {version: 4.14.1, state: Completed}]}}
