id: aro-parameter-invalid
title: ARO refuses a parameter
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "ARO refuses a parameter"
match:
  signature:
    patterns:
      - 'The provided (?:pull secret is invalid|(?:domain|resource group|location|visibility|worker count|worker disk size) ''[^'']*'' is invalid)'
      - 'The requested OpenShift version ''[^'']*'' is not supported'
      - 'Invalid --cluster-resource-group ''[^'']*'': resource group must not exist'
explanation: >-
  The request failed validation, and nothing was created. The pull secret must be the JSON itself, or
  @file on the command line. The version must be one that ARO offers in the region. The cluster
  resource group must be a new one, apart from the group that holds the cluster object.
next_steps:
  - text: For a version, run az aro get-versions with your --location.
  - text: Correct the named value and create the cluster again.
    changes: true
references:
  - https://github.com/Azure/ARO-RP/blob/master/pkg/api/v20231122/openshiftcluster_validatestatic.go
# Seen in https://github.com/Azure/OpenShift/issues/263
examples:
  fires:
    - message: '(InvalidParameter) The provided pull secret is invalid.'
  quiet:
    - message: 'The requested OpenShift version ''4.16.1'' is installed'
