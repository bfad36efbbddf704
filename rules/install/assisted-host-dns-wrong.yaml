id: assisted-host-dns-wrong
title: A host fails a DNS or host name check before the install
severity: error
grace: 10m
confidence: medium
summary: "A host fails a DNS or host name check of the installer"
match:
  signature:
    patterns:
      - 'Couldn''t resolve domain name \S+ .{0,80}on the host'
      - 'DNS wildcard configuration was detected'
      - 'Hostname \S+ is (?:forbidden|not unique in cluster)'
      - 'The host name \S+ is forbidden'
explanation: >-
  Each host needs a unique name other than localhost, and must resolve the api, api-int and *.apps
  names of the cluster. A wildcard record for the whole cluster domain is not allowed, because it
  captures lookups of outside names. The install does not start until the check passes.
next_steps:
  - text: On the host, check its name and its DNS servers, and look up the name in the message.
  - text: Add the missing records, or limit the wildcard to *.apps. Set host names by DHCP, reverse DNS or the host settings of the installer.
    changes: true
references:
  - https://github.com/openshift/assisted-service/blob/master/internal/host/validator.go
examples:
  fires:
    - message: 'Couldn''t resolve domain name api-int.demo.example.com on the host. To continue installation, create the necessary DNS entries'
    - message: 'Hostname localhost is forbidden, hostname should match pattern ^[a-z0-9]'
  quiet:
    - message: 'Hostname master-0 is unique in cluster'
