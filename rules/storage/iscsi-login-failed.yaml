id: iscsi-login-failed
title: A node cannot log in to its iSCSI target
severity: error
grace: 10m
confidence: medium
summary: "A node cannot log in to its iSCSI target"
match:
  signature:
    patterns:
      - 'iscsiadm: Could not log(?:in to| into) '
      - 'could not run iSCSI discovery'
      - 'Error logging in to iSCSI target'
      - 'multipathd is not running'
    general: true
    outranks: [volume-mount-failed]
explanation: >-
  CoreOS does not start iscsid or multipathd by default. If the services run, the node cannot reach the
  portal on port 3260, or the target does not allow its initiator name or CHAP credentials.
next_steps:
  - text: On the node, check systemctl status iscsid multipathd and /etc/iscsi/initiatorname.iscsi.
  - text: Enable the services that the driver needs with a MachineConfig, and allow the initiator on the target.
    risk: A MachineConfig reboots the pool's nodes.
# Seen in https://github.com/openebs/openebs/issues/3273
# Seen in https://github.com/NetApp/trident/issues/407
# Seen in https://github.com/NetApp/trident/issues/909
# Seen in https://github.com/NetApp/trident/issues/920
examples:
  fires:
    - message: 'iscsiadm: Could not login to [iface: default]'
    - message: 'could not run iSCSI discovery: exit status 20'
    - message: 'level=error msg="Error logging in to iSCSI target."'
    - message: 'failed to stage volume: multipathd is not running'
  quiet:
    - message: 'iscsiadm: Login to [iface: default] successful'
