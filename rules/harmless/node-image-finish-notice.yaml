id: node-image-finish-notice
title: node-image-finish is ended by the switch that it starts
severity: note
confidence: medium
summary: "This message is harmless by itself: the unit is stopped by its own last command"
match:
  signature:
    patterns:
      - 'node-image-finish\.service: (?:Main process exited, code=killed, status=15/TERM|Failed with result ''signal'')'
    harmless: true
explanation: >-
  This unit's last command switches the bootstrap machine back to multi-user.target, and that switch
  stops the unit. systemd then lists it as failed, although the node image is in place. A failure of
  node-image-pull would be a real one.
next_steps:
  - text: If the bootstrap does not finish, read bootkube's log.
    command: journalctl -b -u bootkube
# Seen in https://github.com/okd-project/okd/issues/2288
examples:
  fires:
    - message: 'systemd[1]: node-image-finish.service: Failed with result ''signal''.'
  quiet:
    - message: 'systemd[1]: node-image-finish.service: Failed with result ''exit-code''.'
