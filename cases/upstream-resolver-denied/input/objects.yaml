items:
- kind: ClusterOperator
  metadata: {name: console}
  status:
    conditions:
    - type: Degraded
      status: 'True'
      lastTransitionTime: '2024-01-01T11:00:00Z'
      message: 'dial tcp: lookup sso.example.com on 172.30.0.10:53: server misbehaving'
- kind: Pod
  metadata: {name: console-operator-1, namespace: openshift-console-operator}
  spec: {nodeName: a, containers: [{name: operator}]}
  status: {phase: Running, podIP: 10.128.0.4, conditions: [{type: Ready, status: 'True'}]}
- kind: Pod
  metadata: {name: dns-default-1, namespace: openshift-dns, labels: {app: dns}}
  spec: {nodeName: a, containers: [{name: dns}]}
  status: {phase: Running, podIP: 10.128.0.5, conditions: [{type: Ready, status: 'True'}]}
- {kind: Service, metadata: {name: dns-default, namespace: openshift-dns}, spec: {clusterIP: 172.30.0.10, selector: {app: dns}}}
- kind: AdminNetworkPolicy
  metadata: {name: no-link-local}
  spec: {priority: 1, subject: {namespaces: {}}, egress: [{action: Deny, to: [{networks: [169.254.0.0/16]}]}]}
kind: List
