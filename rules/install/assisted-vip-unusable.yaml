id: assisted-vip-unusable
title: The API or ingress virtual IP cannot be used
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that the API or ingress virtual IP cannot be used"
match:
  signature:
    patterns:
      - '<[\da-f.:]+> (?:is already in use in cidr|does not belong to machine-network-cidr|is the broadcast address of machine-network-cidr)'
      - 'No suitable matching CIDR found for VIP|appears both in apiVIPs and ingressVIPs'
      - 'apiVIP and ingressVIP must not be set to the same value'
      - 'The Machine Network CIDR(?:, API virtual IPs, or Ingress virtual IPs are| is) undefined'
explanation: >-
  The API and ingress virtual IPs must be two different, unused addresses in the subnet that the hosts
  share. An address in use usually belongs to an earlier cluster, a load balancer or the DHCP range.
next_steps:
  - text: From that subnet, see what answers on the address, and compare it with the machine network.
  - text: Choose two free addresses outside the DHCP range, and point the api and *.apps DNS records at them.
    changes: true
references:
  - https://github.com/openshift/assisted-service/blob/master/internal/network/machine_network_cidr.go
examples:
  fires:
    - message: 'api vips <192.0.2.5> is already in use in cidr 192.0.2.0/24'
  quiet:
    - message: 'api vips 192.0.2.5 belongs to the Machine CIDR and is not in use.'
