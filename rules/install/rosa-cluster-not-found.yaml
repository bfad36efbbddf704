id: rosa-cluster-not-found
title: OpenShift Cluster Manager shows you no such cluster
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "OpenShift Cluster Manager shows you no such cluster"
match:
  signature:
    patterns:
      - 'There is no cluster with identifier (?:or name )?'''
explanation: >-
  rosa finds only the clusters that the current Red Hat login may see, and by default those of the
  current AWS account. Usually the AWS profile or the login is another one. Otherwise the name is
  misspelt or the cluster was deleted.
next_steps:
  - text: Check both accounts.
    command: rosa whoami
  - text: List the clusters that you can see.
    command: rosa list clusters
references:
  - https://github.com/openshift/rosa/blob/master/pkg/ocm/clusters.go
examples:
  fires:
    - message: 'E: Failed to get cluster ''example'': There is no cluster with identifier or name ''example'''
  quiet:
    - message: 'I: Cluster ''example'' has been created.'
