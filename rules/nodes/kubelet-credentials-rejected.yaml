id: kubelet-credentials-rejected
title: A kubelet cannot authenticate
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The kubelet on {subject} has no valid client certificate"
match:
  signature:
    patterns:
      - 'currently active client certificate has expired|existing bootstrap client certificate .*is expired'
      - 'Unable to register node .*with API server.*Unauthorized'
      - 'User "system:anonymous" cannot \w+ resource "(?:nodes|leases|csinodes)"'
explanation: >-
  The kubelet's client certificate has expired or was never issued, so the API server does not
  know it. This is common after a cluster has been switched off past a certificate rotation. The
  kubelet asks for a new certificate, and that request must be approved.
next_steps:
  - text: Look for pending requests.
    command: oc get csr
  - text: Approve only the CSRs that name a node that you expect, with oc adm certificate approve. A second request, for serving, follows.
    risk: Approving a request that is not from your host admits a stranger as a node.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/certificate/transport.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/certificate/bootstrap/bootstrap.go
examples:
  fires:
    - message: 'The currently active client certificate has expired and the server is responsive, exiting.'
    - message: '"Unable to register node with API server" err="Unauthorized" node="worker-0"'
    - message: 'nodes "worker-0" is forbidden: User "system:anonymous" cannot get resource "nodes" in API group "" at the cluster scope'
  quiet:
    - message: '"Unable to register node with API server" err="Post "https://api-int.example.com:6443/api/v1/nodes": dial tcp 192.0.2.5:6443: connect: connection refused"'
