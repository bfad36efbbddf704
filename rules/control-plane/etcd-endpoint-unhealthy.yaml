id: etcd-endpoint-unhealthy
title: An etcd member does not answer
severity: warning
reported: when-linked
summary: "{subject}: an etcd member did not answer its health check"
match:
  check: etcd-endpoint-unhealthy
explanation: >-
  etcdctl could not commit through this member during collection. A member is briefly down in every
  rollout, so this counts only beside another fault.
next_steps:
  - text: See which members are running.
    command: oc get pods -n openshift-etcd -l app=etcd -o wide
examples:
  fires:
    - cause: Etcd/cluster
      objects:
        - kind: ClusterOperator
          metadata: {name: etcd}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
      files:
        etcd_info/endpoint_health.json: |
          [{"endpoint":"https://192.0.2.1:2379","health":false,"error":"context deadline exceeded"}]
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: etcd}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
      files:
        etcd_info/endpoint_health.json: |
          [{"endpoint":"unixs://192.0.2.1:0","health":false,"error":"context deadline exceeded"}]
