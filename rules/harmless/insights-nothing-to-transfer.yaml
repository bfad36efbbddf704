id: insights-nothing-to-transfer
title: The cluster has no pending transfer
severity: note
confidence: medium
summary: "This message is harmless by itself: nobody has asked to move this cluster to another Red Hat account"
match:
  signature:
    patterns:
      - 'no available (?:accepted )?cluster transfer'
    harmless: true
explanation: >-
  The Insights operator checks regularly for a transfer of ownership. ClusterTransferAvailable=False
  is the normal state. It matters only if you started a transfer.
next_steps:
  - text: If you expect a transfer, check that it was accepted in OpenShift Cluster Manager.
references:
  - https://github.com/openshift/insights-operator/blob/master/pkg/ocm/clustertransfer/cluster_transfer.go
examples:
  fires:
    - message: 'no available accepted cluster transfer'
  quiet:
    - message: 'there are more accepted cluster transfers. The pull-secret will not be updated!'
