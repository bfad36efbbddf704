id: nmstate-change-rolled-back
title: nmstate undid a change that cut the node off
severity: error
grace: 10m
confidence: medium
summary: "nmstate undid a change that cut the node off"
match:
  signature:
    patterns:
      - 'failed runnin?g probes after network changes'
    general: true
    outranks: [nmstate-policy-failed]
explanation: >-
  After a change, nmstate checks that the default gateway, DNS and the API server still answer. One did
  not, so it restored the old settings. The policy moved the node's address, default route or DNS
  servers, or the switch does not match the new bond or VLAN.
next_steps:
  - text: Read which probe failed in the enactment.
    command: oc get nodenetworkconfigurationenactments -o yaml
  - text: Keep the address, routes and DNS servers in the desired state, and match the switch's settings.
    changes: true
references:
  - https://github.com/nmstate/kubernetes-nmstate/blob/HEAD/pkg/client/client.go
examples:
  fires:
    - message: 'rolling back desired state configuration: failed runnig probes after network changes'
  quiet:
    - message: 'probes succeeded'
