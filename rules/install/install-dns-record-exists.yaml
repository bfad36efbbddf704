id: install-dns-record-exists
title: DNS records for the cluster name exist already
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The installer finds DNS records that already use the cluster name"
match:
  signature:
    patterns:
      - 'and might be in use by another cluster, please remove it to continue'
      - 'the zone already has record sets for the domain of the cluster'
      - 'Tried to create resource record set .{0,200}but it already exists'
    outranks: [install-config-invalid]
explanation: >-
  The zone already holds api or other records for this cluster name and base domain. Either a cluster
  of that name is running, or an earlier install was not fully destroyed.
next_steps:
  - text: Look up the record in the message, and find out whether a cluster still answers there.
  - text: Choose another metadata.name.
    changes: true
  - text: If the old cluster is no longer needed, run openshift-install destroy cluster with its own directory.
    risk: This deletes that cluster and its data.
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/gcp/validation.go
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/aws/route53.go
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
examples:
  fires:
    - message: 'FATAL failed to generate asset "Platform Provisioning Check": metadata.name: Invalid value: "demo": record api.demo.example.com. already exists in DNS Zone (proj/zone) and might be in use by another cluster, please remove it to continue'
  quiet:
    - message: 'Created record api.demo.example.com'
