id: api-server-overloaded
title: The API server turns requests away
severity: error
grace: 10m
confidence: medium
summary: "The API server throttles or times out the requests of {subject}"
match:
  signature:
    patterns:
      - 'the server has received too many requests and has asked us to try again later'
      - 'the server was unable to return a response in the time allotted'
      - 'admission plugin "\w+" failed to complete (?:mutation|validation) in '
    follows: [kube-apiserver, etcd]
explanation: >-
  The API server answers, but with 429 or a timeout. Either priority and fairness gives this client too
  small a share, or the server is waiting for etcd, a webhook or an aggregated API.
next_steps:
  - text: See which schemas come first, and which priority level they use.
    command: oc get flowschemas
  - text: Read the API servers' logs from that time.
    command: oc logs -n openshift-kube-apiserver -l app=openshift-kube-apiserver -c kube-apiserver --tail=200
  - text: Stop or slow the client that makes the most requests, or give the control-plane nodes more CPU and memory.
    changes: true
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
examples:
  fires:
    - message: 'the server has received too many requests and has asked us to try again later (get services web)'
    - cause: FlowSchema/narrow
      objects:
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'the server has received too many requests and has asked us to try again later'}
        - kind: FlowSchema
          metadata:
            name: narrow
            creationTimestamp: '2024-01-01T10:55:00Z'
            managedFields: [{manager: kubectl-create, time: '2024-01-01T10:55:00Z'}]
          spec: {matchingPrecedence: 5}
  quiet:
    - message: 'Failed to pull image "registry.example.com/web:1": 429 Too Many Requests'
