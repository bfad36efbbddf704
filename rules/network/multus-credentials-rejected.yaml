id: multus-credentials-rejected
title: The API server rejects Multus
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot get its network because the API server rejects Multus's credentials"
match:
  signature:
    patterns:
      - 'Multus: \[[^\]]*\]: error (?:getting|waiting for) pod[^\n]*Unauthorized'
    outranks: [pod-sandbox-failed]
explanation: >-
  Multus reads each pod from the API server, and its token or certificate on this node is no longer
  accepted. This follows a long shutdown, a certificate rotation or a wrong clock.
next_steps:
  - text: Check for pending CSRs, and the time on the node.
    command: oc get csr
  - text: If the clock is right, delete the multus pod on that node in openshift-multus, so that it gets new credentials.
    changes: true
references:
  - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/pkg/multus/multus.go
examples:
  fires:
    - message: 'Failed to create pod sandbox: plugin type="multus" failed (add): Multus: [shop/web/1a2b]: error waiting for pod: Unauthorized'
  quiet:
    - message: 'Multus: [shop/web/1a2b]: adding network'
