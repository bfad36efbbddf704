id: etcd-unreachable-for-client
title: A client cannot reach etcd
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot get an answer from etcd"
match:
  signature:
    patterns:
      - 'giving up getting a cached client after'
      - 'retrying of unary invoker failed'
      - 'addrConn\.createTransport failed to connect to \{[^}]*:2379\b[^\n]*(?:refused|timeout|no route to host|deadline exceeded)'
      - 'Error creating leases: error creating storage factory'
    general: true
explanation: >-
  The API server, the etcd operator or etcdctl got no answer from an etcd member on port 2379. A few
  such lines are normal while etcd restarts, and the API server cannot start until etcd answers. If
  it lasts, the member is down, etcd has no quorum or is very slow, or a firewall or an expired
  certificate blocks the connection.
next_steps:
  - text: Check the members.
    command: oc get pods -n openshift-etcd -l app=etcd -o wide
  - text: If the API is down, run "sudo crictl ps -a --name etcd" on each control-plane node, and read that container's log.
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/etcdcli/etcdcli_pool.go
  - https://github.com/etcd-io/etcd/blob/v3.5.12/client/v3/retry_interceptor.go
  - https://github.com/openshift/microshift/blob/main/vendor/google.golang.org/grpc/clientconn.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/controlplane/instance.go
examples:
  fires:
    - message: 'EtcdMembersControllerDegraded: giving up getting a cached client after 3 tries'
    - message: 'grpc: addrConn.createTransport failed to connect to {https://192.0.2.10:2379  <nil> 0 <nil>}. Err: connection error: desc = "transport: Error while dialing dial tcp 192.0.2.10:2379: connect: connection refused"'
  quiet:
    - message: 'grpc: addrConn.createTransport failed to connect to {catalog.example.com:50051}'
