id: keepalived-startup-notice
title: keepalived remarks on its configuration
severity: note
confidence: medium
summary: "This message is harmless by itself: keepalived remarks on its configuration and carries on"
match:
  signature:
    patterns:
      - 'SECURITY VIOLATION - (?:\S+ )?scripts are being executed but script_security not enabled'
      - 'default user ''keepalived_script'' for script execution does not exist|Truncating auth_pass to \d+ characters'
      - 'setting config option max_auto_priority should result in better keepalived performance'
    harmless: true
explanation: >-
  keepalived prints these when it reads its configuration, and still runs its checks and holds its
  addresses. On OpenShift nodes the configuration is generated, and needs no change. On a load balancer
  of your own, make sure that only root can edit the check scripts.
next_steps:
  - text: If a virtual IP does not answer, see which node holds it.
    command: ip -br address
references:
  - https://github.com/acassen/keepalived/blob/master/keepalived/vrrp/vrrp.c
  - https://github.com/acassen/keepalived/blob/master/keepalived/vrrp/vrrp_parser.c
  - https://github.com/acassen/keepalived/blob/master/keepalived/core/main.c
examples:
  fires:
    - message: 'SECURITY VIOLATION - scripts are being executed but script_security not enabled.'
  quiet:
    - message: 'VRRP_Script(chk_ocp_lb) failed (exited with status 1)'
