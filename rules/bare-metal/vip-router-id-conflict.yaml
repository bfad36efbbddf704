id: vip-router-id-conflict
title: Two keepalived groups use the same router ID
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} receives VRRP packets of another group that uses its router ID"
match:
  signature:
    patterns:
      - 'received an invalid passwd|ip address associated with VRID \d+ not present|received an invalid ip number count|bogus VRRP packet received'
explanation: >-
  Another keepalived on this network uses the same virtual router ID with other addresses or another
  password. OpenShift computes the ID from the cluster's name, so two clusters in one subnet can
  collide. A virtual IP can then be missing, or be held twice.
next_steps:
  - text: On a node, see who sends VRRP packets with that ID, using tcpdump with the filter vrrp.
  - text: Change the ID of the other keepalived, separate the networks, or install with another cluster name.
    changes: true
references:
  - https://github.com/acassen/keepalived/blob/master/keepalived/vrrp/vrrp.c
# Seen in https://github.com/acassen/keepalived/issues/1603
examples:
  fires:
    - message: '(shop_API) received an invalid passwd!'
  quiet:
    - message: '(shop_API) Entering MASTER STATE'
