items:
- kind: ClusterVersion
  metadata: {name: version}
  status: {history: [{state: Completed, version: 4.16.8, completionTime: '2023-12-01T00:00:00Z'}]}
- kind: ClusterOperator
  metadata: {name: etcd}
  status:
    conditions:
      - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: cannot write its environment}
- kind: Pod
  metadata: {name: etcd-operator-bbbbb-x7k2p, namespace: openshift-etcd-operator, ownerReferences: [{kind: ReplicaSet, name: etcd-operator-bbbbb}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- kind: Event
  metadata: {name: observed, namespace: openshift-etcd-operator}
  involvedObject: {kind: Deployment, name: etcd-operator, namespace: openshift-etcd-operator}
  type: Normal
  reason: ObservedConfigChanged
  message: "Writing updated observed config:\n+ \"minTLSVersion\": \"tls-1.3\""
  firstTimestamp: '2024-01-01T10:58:00Z'
  lastTimestamp: '2024-01-01T10:58:00Z'
- kind: APIServer
  metadata: {name: cluster}
  spec:
    tlsSecurityProfile:
      custom: {minTLSVersion: tls-1.3}
kind: List
