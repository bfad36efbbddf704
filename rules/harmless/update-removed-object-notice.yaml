id: update-removed-object-notice
title: The cluster version operator finds a retired object already gone
severity: note
confidence: medium
summary: "This message is harmless by itself: an object that the release removes is already gone"
match:
  signature:
    patterns:
      - 'not found\. It either has already been removed or it has never been installed on this cluster'
    harmless: true
explanation: >-
  A release lists objects from earlier versions that must be deleted. The operator logs this warning for
  each one that does not exist, which is the wanted state. It never holds up an update.
next_steps:
  - text: If an update is stuck, see what it waits for.
    command: oc adm upgrade
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/lib/resourcedelete/helper.go
examples:
  fires:
    - message: 'W0101 12:00:00.000000       1 helper.go:97] PrometheusRule "openshift-example/example" not found. It either has already been removed or it has never been installed on this cluster.'
  quiet:
    - message: 'Could not update prometheusrule "openshift-example/example" (412 of 859): resource may have been deleted'
