id: node-hostname-changed
title: A node came back under another name
severity: error
persistent: true
confidence: high
summary: "{subject}: a host asks to join as {requester}, so it has lost its host name"
match:
  check: node-hostname-changed
explanation: >-
  A kubelet is known by its host name. After a reboot without the right answer from DHCP or reverse
  DNS it asks to join as a stranger, while its own Node stays NotReady.
next_steps:
  - text: "Do not approve this request: it would add a second node. Read it instead."
    command: oc describe csr {request}
  - text: Restore the host name in DHCP, reverse DNS or /etc/hostname, and reboot the host.
    changes: true
examples:
  fires:
    - cause: Node/worker-0
      objects:
        - kind: Node
          metadata: {name: worker-0}
          status:
            conditions:
              - {type: Ready, status: Unknown, lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: CertificateSigningRequest
          metadata: {name: csr-a, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {signerName: kubernetes.io/kube-apiserver-client-kubelet, username: 'system:node:localhost'}
  quiet:
    - objects:
        - kind: Node
          metadata: {name: worker-0}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: CertificateSigningRequest
          metadata: {name: csr-a, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {signerName: kubernetes.io/kube-apiserver-client-kubelet, username: 'system:node:worker-9'}
