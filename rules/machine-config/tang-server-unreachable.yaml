id: tang-server-unreachable
title: A Tang server for disk encryption cannot be used
severity: error
grace: 10m
confidence: medium
summary: "A Tang server for disk encryption cannot be used"
match:
  signature:
    patterns:
      - 'Error communicating with (?:the )?server https?://|Unable to fetch advertisement: |fetching tang advertisement: .*'
      - 'Trusted JWK ''[^'']*'' did not sign the advertisement|Could not validate that all Tang servers are reachable'
    general: true
explanation: >-
  The node needs its Tang server to encrypt the disk, and at each boot to unlock it. A few failures
  before the network is up are normal. If they go on, the server is down or blocked, or the initramfs
  has no network: it needs rd.neednet=1 and, without DHCP, ip= arguments. A signature error means that
  the thumbprint is wrong or the keys were rotated.
next_steps:
  - text: From the node's network, request /adv from the Tang URL. On the server, compare tang-show-keys with the config's thumbprint.
  - text: Restore the server or the path to it. Keep its old keys, because existing disks need them.
    changes: true
references:
  - https://github.com/latchset/clevis/blob/master/src/pins/tang/clevis-encrypt-tang
  - https://github.com/latchset/clevis/blob/master/src/pins/tang/clevis-decrypt-tang
examples:
  fires:
    - message: 'clevis-luks-askpass[812]: Error communicating with server http://tang.example.com:7500'
  quiet:
    - message: 'Unlocked /dev/sda4 successfully'
