id: clock-skew
title: Clocks disagree
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} fails because the clocks of two machines disagree"
match:
  signature:
    patterns:
      - 'x509: certificate has expired or is not yet valid: current time \S+ is before \S+'
      - 'prober found high clock drift|clock difference against peer \S+ is too high'
    shared: cluster
explanation: >-
  A certificate is not valid yet, or etcd members see different times. One machine has the wrong
  time, which may also be the one that issued the certificate or ran the installer.
next_steps:
  - text: Check the clock of the node that the pod runs on.
    command: oc debug node/{node} -- chroot /host chronyc tracking
  - text: Run chronyc tracking on the nodes involved, and compare their clocks.
  - text: Make a time server reachable from every node, and check the clock of the hypervisor or hardware.
references:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
examples:
  fires:
    - message: 'Get "https://api-int.example.com:6443/version": x509: certificate has expired or is not yet valid: current time 2024-05-02T08:00:00Z is before 2024-05-02T10:00:00Z'
    - kind: Pod
      message: '{"level":"warn","msg":"prober found high clock drift","clock-drift":"4.2s"}'
  quiet:
    - message: 'x509: certificate has expired or is not yet valid: current time 2024-05-02T10:00:00Z is after 2024-05-01T00:00:00Z'
