id: kubelet-certificate-not-issued
title: The kubelet waits for a certificate
severity: error
grace: 10m
confidence: medium
summary: "The kubelet asked for a certificate and did not get one in time"
match:
  signature:
    patterns:
      - '[Cc]ertificate request was not signed'
    general: true
explanation: >-
  The kubelet sent a CSR and nobody approved it. This is normal for a short time on a new node. On
  user-provisioned nodes, and after a cluster was off while certificates expired, an administrator
  must approve the CSRs.
next_steps:
  - text: Look for pending requests.
    command: oc get csr
  - text: Approve the CSRs of your own nodes with oc adm certificate approve. A second request follows for each node.
    risk: Approving a request that is not from your host admits a stranger as a node.
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/util/certificate/certificate_manager.go
examples:
  fires:
    - message: 'kubernetes.io/kube-apiserver-client-kubelet: certificate request was not signed: timed out waiting for the condition'
  quiet:
    - message: 'certificate signing request csr-abcde is issued'
