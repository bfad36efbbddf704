id: csr-pending
title: A node's certificate request is not approved
severity: error
grace: 10m
settle: 5m
persistent: true
confidence: high
summary: "Nobody has approved {subject} from {requester}, so {story}"
match:
  check: csr-pending
explanation: >-
  A kubelet needs one approved request to join and another to serve logs. The machine approver
  approves those that match a Machine or renew a valid serving certificate; a person must approve
  the rest, as on user-provisioned hosts.
next_steps:
  - text: List the requests, and check that each comes from a host you expect.
    command: oc get csr
  - text: The input shows no Node or Machine for this request. If it is from a host that you added, approve it with oc adm certificate approve {name}.
    unless: expected
  - text: Approve the requests. A node that joins then asks again, to serve its logs.
    command: oc adm certificate approve {name}
    risk: Approving a request that is not from your host admits a stranger as a node.
    when: expected
references:
  - https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/csr_check.go
examples:
  fires:
    - cause: CertificateSigningRequest/csr-a
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-a, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {signerName: kubernetes.io/kube-apiserver-client-kubelet, username: 'system:node:worker-9'}
  quiet:
    - objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-a, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {signerName: kubernetes.io/kube-apiserver-client-kubelet, username: 'system:node:worker-9'}
          status:
            conditions:
              - {type: Approved, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
    - objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-a, creationTimestamp: '2024-01-01T11:59:00Z'}
          spec: {signerName: kubernetes.io/kube-apiserver-client-kubelet, username: 'system:node:worker-9'}
