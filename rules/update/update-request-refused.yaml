id: update-request-refused
title: oc refuses a new update while the cluster is updating or failing
severity: error
grace: 10m
confidence: medium
summary: "A new update was not requested, because the cluster is updating, failing or has a ClusterVersion that is not valid"
match:
  signature:
    patterns:
      - 'the cluster is already upgrading|the cluster is experiencing an (?:error reconciling|upgrade-blocking error)|If you want to upgrade anyway, use --allow-upgrade-with-warnings'
      - '[Tt]he cluster version (?:object )?is invalid'
    general: true
explanation: >-
  oc checks the ClusterVersion before it asks for an update. The Reason and Message that follow say what
  is unfinished or wrong. Another update seldom repairs a degraded operator. An invalid ClusterVersion
  usually has a desiredUpdate with a version that is not offered and no image.
next_steps:
  - text: Read the conditions.
    command: oc describe clusterversion version
  - text: Find the operator that is not available or is degraded, and repair it first.
    command: oc get clusteroperators
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/upgrade/upgrade.go
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/status.go
examples:
  fires:
    - message: 'error: the cluster is already upgrading:'
    - message: 'Stopped at 4.14.2: the cluster version is invalid'
  quiet:
    - message: 'Cluster version is 4.14.2'
