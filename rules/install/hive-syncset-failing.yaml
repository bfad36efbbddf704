id: hive-syncset-failing
title: Hive cannot apply a SyncSet to a cluster
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that Hive cannot apply a SyncSet to a cluster"
match:
  signature:
    patterns:
      - 'One of the SyncSet applies has failed'
      - 'SyncSets? [\w., -]+ (?:is|are) failing'
    general: true
explanation: >-
  A resource or patch of a SyncSet or SelectorSyncSet was refused by the target cluster. Often its CRD
  or namespace does not exist there yet, or the object is invalid. The ClusterSync object has the
  exact error.
next_steps:
  - text: Read failureMessage in the status.
    command: oc get clustersyncs -A -o yaml
references:
  - https://github.com/openshift/hive/blob/master/pkg/controller/clustersync/clustersync_controller.go
examples:
  fires:
    - message: 'SyncSet example is failing'
  quiet:
    - message: 'SyncSet apply is successful'
