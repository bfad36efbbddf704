id: update-capped-by-operator
title: An installed operator bars the update
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The update is refused because {subject} supports no later minor release"
match:
  signature:
    patterns:
      - 'IncompatibleOperatorsInstalled[^\n]*?(?P<home>[a-z0-9-]+)/(?P<csv>[\w.+-]+) (?:is incompatible with OpenShift minor versions|has invalid olm\.maxOpenShiftVersion)'
      - 'IncompatibleOperatorsInstalled[^/]*maximum supported OCP version for (?P<home>[a-z0-9-]+)/(?P<csv>[\w.+-]+) is '
    about: [ClusterVersion]
    blame: {kind: ClusterServiceVersion, namespace: "{home}", name: "{csv}"}
    outranks: [update-precondition-failed, update-barred-by-operator]
explanation: >-
  An operator can declare olm.maxOpenShiftVersion. OLM then reports Upgradeable=False, and the
  cluster-version operator refuses any minor update until that operator is updated or removed. The
  cluster stays on its release.
next_steps:
  - text: Find the Subscription of that operator, and move it to a channel that supports the next minor release.
    command: oc get subscriptions.operators.coreos.com -n {namespace}
  - text: If nobody uses the operator, uninstall it.
    risk: Whatever it manages is no longer looked after.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/openshift/helpers.go
examples:
  fires:
    - message: 'Precondition "ClusterVersionUpgradeable" failed because of "IncompatibleOperatorsInstalled": Cluster operator operator-lifecycle-manager cannot be upgraded between minor versions: ClusterServiceVersions blocking cluster upgrade: mail/postbox.v1.2.0 is incompatible with OpenShift minor versions greater than 4.14'
      cause: ClusterServiceVersion/mail/postbox.v1.2.0
    - message: 'Precondition "ClusterVersionUpgradeable" failed because of "IncompatibleOperatorsInstalled": ClusterServiceVersions blocking minor version upgrades to 4.16.0 or higher: maximum supported OCP version for mail/postbox.v1.2.0 is 4.15'
  quiet:
    - message: 'Precondition "ClusterVersionUpgradeable" failed because of "DegradedPool": Cluster operator machine-config should not be upgraded between minor versions'
