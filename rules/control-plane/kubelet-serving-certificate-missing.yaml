id: kubelet-serving-certificate-missing
title: A kubelet has no serving certificate
severity: error
grace: 10m
confidence: high
summary: "{subject} cannot talk to a kubelet that has no serving certificate"
match:
  signature:
    patterns:
      - ':10250\b\S* remote error: tls: internal error'
      - 'no serving certificate available for the kubelet'
    follows: [CertificateSigningRequest]
    shared: cluster
explanation: >-
  The kubelet serves logs, exec and metrics only once its serving certificate has been approved.
  Where nodes have no Machine, or their addresses differ from the Machine's, nothing approves it
  automatically.
next_steps:
  - text: Look for pending kubelet-serving requests.
    command: oc get csr
  - text: Check that each names a node that you expect, then approve it with oc adm certificate approve.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/kubelet.go
examples:
  fires:
    - kind: Pod
      message: '"Failed to scrape node" err="Get "https://192.0.2.11:10250/metrics/resource": remote error: tls: internal error"'
    - kind: Node
      message: 'http: TLS handshake error from 192.0.2.4:51234: no serving certificate available for the kubelet'
  quiet:
    - message: 'Get "https://192.0.2.11:10250/containerLogs/shop/web/web": dial tcp 192.0.2.11:10250: connect: no route to host'
