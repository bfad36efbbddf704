id: kubelet-name-differs
title: A kubelet's name differs from its certificate's
severity: error
grace: 10m
confidence: medium
summary: "The kubelet acts under another node name than the one in its certificate"
match:
  signature:
    patterns:
      - 'node "[^"]+" is not allowed to modify node "[^"]+"'
      - 'can only access node lease with the same name as the requesting node'
    outranks: [request-forbidden, rbac-forbidden]
explanation: >-
  A kubelet may change only the Node that its client certificate names. The host name has usually
  changed since the node joined: to localhost, or between the short and the full name. DHCP or reverse
  DNS is the usual reason.
next_steps:
  - text: On the node, compare the host name with the certificate's subject.
    command: openssl x509 -noout -subject -in /var/lib/kubelet/pki/kubelet-client-current.pem
  - text: Restore the original host name in DHCP, DNS or the node's settings, then restart the kubelet.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/plugin/pkg/admission/noderestriction/admission.go
examples:
  fires:
    - message: '"Unable to register node with API server" err="nodes \"localhost\" is forbidden: node \"worker-0\" is not allowed to modify node \"localhost\""'
  quiet:
    - message: 'node "worker-0" is ready'
