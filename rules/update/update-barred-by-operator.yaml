id: update-barred-by-operator
title: A cluster operator bars the update
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The update is refused because {subject} is not upgradeable: {why}"
match:
  signature:
    patterns:
      - '(?&precondition)\w+" failed because of "(?P<why>[^"]+)": Cluster operator (?P<barring>[\w-]+) (?:cannot|should not) be upgraded'
    about: [ClusterVersion]
    outranks: [update-precondition-failed]
    blame: {kind: ClusterOperator, name: "{barring}"}
explanation: >-
  An operator that reports Upgradeable=False bars the next minor release. Its message says what must
  change first. The cluster stays on its current version.
next_steps:
  - text: Read what blocks the update and how to clear it.
    command: oc adm upgrade
  - text: Clear that, or withdraw the request with oc adm upgrade --clear.
    changes: true
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/upgradeable.go
examples:
  fires:
    - message: 'Precondition "ClusterVersionUpgradeable" failed because of "DegradedPool": Cluster operator machine-config cannot be upgraded between minor versions'
      cause: ClusterOperator/machine-config
  quiet:
    - message: 'Cluster operator machine-config cannot be upgraded between minor versions'
