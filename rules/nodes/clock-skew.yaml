id: clock-skew
title: Clocks disagree
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} sees a time that disagrees with the clock of another machine"
match:
  signature:
    classes: [certificate-not-yet-valid]
    patterns:
      - 'prober found high clock drift(?:.*"remote-peer-id":"(?P<peer>\w+)")?'
      - 'clock difference against peer (?P<peer>\S+) is too high'
    shared: cluster
    outranks: [image-registry-certificate, webhook-failing]
    blame: {kind: Alias, name: "{peer}"}
explanation: >-
  A certificate is not valid yet, or etcd members see different times. One machine has the wrong
  time, which may also be the one that issued the certificate or ran the installer.
next_steps:
  - text: Check the clock of that node.
    command: oc debug node/{node} -- chroot /host chronyc tracking
  - text: Run chronyc tracking on the nodes involved, and compare their clocks.
  - text: Make a time server reachable from every node, and check the clock of the hypervisor or hardware.
    changes: true
references:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
examples:
  fires:
    - cause: ClusterOperator/example
      message: 'Get "https://api-int.example.com:6443/version": x509: certificate has expired or is not yet valid: current time 2024-05-02T08:00:00Z is before 2024-05-02T10:00:00Z'
    - cause: Pod/example/example
      kind: Pod
      message: '{"level":"warn","msg":"prober found high clock drift","clock-drift":"4.2s"}'
    - cause: Node/master-1
      files:
        etcd_info/member_list.json: '{"members": [{"ID": 255, "name": "master-1"}]}'
        namespaces/openshift-etcd/pods/etcd-master-0/etcd/etcd/logs/current.log: |
          2024-01-01T11:57:00Z {"level":"warn","msg":"prober found high clock drift","remote-peer-id":"ff"}
          2024-01-01T11:58:00Z {"level":"warn","msg":"prober found high clock drift","remote-peer-id":"ff"}
          2024-01-01T11:59:00Z {"level":"warn","msg":"prober found high clock drift","remote-peer-id":"ff"}
  quiet:
    - message: 'x509: certificate has expired or is not yet valid: current time 2024-05-02T10:00:00Z is after 2024-05-01T00:00:00Z'
