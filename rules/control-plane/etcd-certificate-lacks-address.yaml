id: etcd-certificate-lacks-address
title: An etcd member's certificate lacks an address of its node
severity: error
grace: 10m
persistent: true
confidence: high
summary: "Node {node} has the address {address}, which the certificate in {subject} lacks"
match:
  signature:
    patterns:
      - 'SAN for the certificate etcd-(?:peer|serving-metrics|serving)-(?P<node>\S+) does not include (?P<address>[\da-f.:]*[\da-f])'
    outranks: [certificate-name-mismatch]
    blame: {kind: Secret, namespace: openshift-etcd, name: 'etcd-peer-{node}'}
explanation: >-
  The etcd operator wants each internal address of a control-plane node in that member's
  certificates. The node has changed its address, or gained an interface.
next_steps:
  - text: See the node's addresses.
    command: oc get node {node} -o jsonpath={.status.addresses}
  - text: If the new address is a mistake, take it away again. Otherwise have the certificates issued anew, for one member at a time, after a backup.
    risk: A mistake with more than one member loses the quorum.
references:
  - https://github.com/openshift/cluster-etcd-operator/tree/master/pkg/operator/etcdcertsigner
examples:
  fires:
    - message: 'EtcdCertSignerControllerDegraded: SAN for the certificate etcd-peer-master-1 does not include 192.0.2.6: x509: certificate is valid for 192.0.2.5, not 192.0.2.6'
      cause: Secret/openshift-etcd/etcd-peer-master-1
  quiet:
    - message: 'the SAN of etcd-peer-master-1 includes 192.0.2.6'
