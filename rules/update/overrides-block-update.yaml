id: overrides-block-update
title: Overrides block the update
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The update is refused: {subject} has overrides that leave objects unmanaged"
match:
  signature:
    # Only as a failed precondition: the same words under Upgradeable=False block nothing until an
    # update is requested.
    patterns:
      - '(?&precondition)(?s:.*)Disabling ownership via cluster version overrides prevents'
    about: [ClusterVersion]
explanation: >-
  spec.overrides tells the cluster version operator to leave some objects alone, so it could not
  update them. Overrides are often left behind after debugging.
next_steps:
  - text: List the overrides.
    command: oc get clusterversion version -o jsonpath={.spec.overrides}
    unless: overrides
  - text: Remove the overrides of {overrides}.
    command: oc patch clusterversion version --type json -p '[{"op":"remove","path":"/spec/overrides"}]'
    risk: The cluster-version operator then undoes any changes made to those objects.
  - text: Remove them.
    risk: The cluster-version operator then undoes any changes made to those objects.
    unless: overrides
references:
  - https://github.com/openshift/cluster-version-operator/blob/release-4.6/pkg/payload/precondition/clusterversion/upgradeable.go
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/upgradeable.go
examples:
  fires:
    - message: 'Precondition "ClusterVersionUpgradeable" failed because of "ClusterVersionOverridesSet": Disabling ownership via cluster version overrides prevents upgrades. Please remove overrides before continuing.'
    - message: 'Preconditions failed for payload loaded version="4.15.0" image="registry.example.com/release@sha256:1a2b": Precondition "ClusterVersionUpgradeable" failed because of "ClusterVersionOverridesSet": Disabling ownership via cluster version overrides prevents upgrades between minor or major versions.'
  quiet:
    - message: 'Disabling ownership via cluster version overrides prevents upgrades. Please remove overrides before continuing.'
