id: update-manifest-not-applied
title: The cluster version operator cannot apply a manifest
severity: error
grace: 10m
confidence: low
summary: "The cluster version operator cannot apply one of the release's manifests"
match:
  signature:
    patterns:
      - 'Could not update \w+ "[^"]+" \(\d+ of \d+\)'
      - 'the server does not recognize this resource, check extension API servers|a required extension is not available to update'
    general: true
explanation: >-
  The operator retries each manifest until the API accepts it. In an install, "does not recognize this
  resource" and "may have been deleted" usually mean that another operator has not yet created its API
  or namespace. If it lasts, that operator or the OpenShift API server is down, or a webhook refuses the
  object.
next_steps:
  - text: Find the API's own error for that object.
    command: oc logs -n openshift-cluster-version deployment/cluster-version-operator --tail=300
  - text: Look for an API or an operator that is not available.
    command: oc get clusteroperators,apiservices
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/task.go
examples:
  fires:
    - message: 'Could not update servicemonitor "openshift-example/example" (412 of 859): the server does not recognize this resource, check extension API servers'
  quiet:
    - message: 'Done syncing for servicemonitor "openshift-example/example" (412 of 859)'
