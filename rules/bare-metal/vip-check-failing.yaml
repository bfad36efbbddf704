id: vip-check-failing
title: keepalived's health check fails on a node
severity: warning
grace: 10m
confidence: medium
summary: "{subject} fails keepalived's health check, so a virtual IP can move away from it"
match:
  signature:
    patterns:
      - 'VRRP_Script\(\S+\) (?:failed|timed_out)|Script `\S+` now returning [1-9]|\) Entering FAULT STATE'
      - 'API is not reachable through HAProxy'
    general: true
explanation: >-
  keepalived prefers a node whose API server, HAProxy or router answers. A failed check is normal during
  an install or a restart, and chk_ingress always fails on nodes without a router pod. It is a fault
  when every node fails the same check. The cause is then the API servers or the routers.
next_steps:
  - text: Find out which node holds the virtual IP. Exactly one should.
    command: ip -br address
  - text: On a control plane node, see whether kube-apiserver and haproxy run.
    command: sudo crictl ps -a
references:
  - https://github.com/acassen/keepalived/blob/master/keepalived/vrrp/vrrp_scheduler.c
  - https://github.com/openshift/baremetal-runtimecfg/blob/main/pkg/monitor/monitor.go
examples:
  fires:
    - message: 'VRRP_Script(chk_ocp_lb) failed (exited with status 1)'
  quiet:
    - message: 'VRRP_Script(chk_ocp_lb) succeeded'
