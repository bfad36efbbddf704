id: sriov-policy-refused
title: An SR-IOV policy does not fit the nodes' network cards
severity: error
grace: 10m
persistent: true
confidence: high
summary: "An SR-IOV policy does not fit the nodes' network cards"
match:
  signature:
    patterns:
      - 'no supported NIC is selected by the nicSelector'
      - 'numVfs\(\d+\) in CR'
      - 'is overlapped with existing policy'
    general: true
    outranks: [webhook-denied]
explanation: >-
  The nicSelector matches no supported card on the selected nodes, numVfs is more than the card's
  firmware allows, or two policies claim the same virtual functions.
next_steps:
  - text: Compare the policy with the cards that the nodes report.
    command: oc get sriovnetworknodestates -A -o yaml
  - text: Correct the selector or the ranges. If totalvfs is too low, turn on SR-IOV and raise it in the firmware.
    changes: true
references:
  - https://github.com/k8snetworkplumbingwg/sriov-network-operator/blob/HEAD/pkg/webhook/validate.go
examples:
  fires:
    - message: 'admission webhook "operator-webhook.sriovnetwork.openshift.io" denied the request: no supported NIC is selected by the nicSelector in CR p1'
    - message: 'numVfs(64) in CR p1 exceed the maximum allowed value(8)'
    - message: 'VF index range in eth1#0-7 is overlapped with existing policy p0'
  quiet:
    - message: 'policy p1 applied'
