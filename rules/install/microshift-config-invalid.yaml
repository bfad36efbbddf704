id: microshift-config-invalid
title: MicroShift refuses its configuration
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "MicroShift refuses its configuration"
match:
  signature:
    patterns:
      - 'subjectAltNames must not contain |must be included in subjectAltNames or nodeName'
      - 'NodeName can not be an IP address|does not match previous NodeName'
      - 'error validating (?:apiServer\.advertiseAddress|node\.nodeIP)|Advertise address: \S+ not present in any interface|not present in any of the host''s interfaces'
      - 'network\.serviceNetwork and network\.clusterNetwork have different|mismatched IP families in network\.ServiceNetwork|etcd\.memoryLimitMB value \d+ is below'
explanation: >-
  A value in /etc/microshift/config.yaml, or in a file in config.d, is not valid for this host.
  Addresses must exist on the host. subjectAltNames must leave out localhost and the node's own
  address. The node name cannot change after the first start.
next_steps:
  - text: Compare the named setting with the host's name and addresses.
    command: sudo microshift show-config
  - text: Correct the file and restart the microshift service.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/pkg/config/config.go
examples:
  fires:
    - message: 'invalid configuration: subjectAltNames must not contain node IP'
  quiet:
    - message: 'subjectAltNames: [api.example.com]'
