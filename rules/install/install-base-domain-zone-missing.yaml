id: install-base-domain-zone-missing
title: The base domain has no public DNS zone
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The installer finds no public DNS zone for the base domain"
match:
  signature:
    patterns:
      - '[Nn]o public route53 zone found'
      - 'no public Route 53 hosted zones found'
      - 'no matching Route53Zone found'
      - 'no matching public DNS Zone found'
      - 'no public dns zone found in your subscription'
    outranks: [install-config-invalid]
explanation: >-
  A public cluster needs a public DNS zone whose name is exactly baseDomain, in the account or project
  of the credentials. The zone is missing or private, baseDomain names its parent or a subdomain, or
  the credentials belong to another account.
next_steps:
  - text: List the public DNS zones with the same credentials, and compare their names with baseDomain.
  - text: Correct baseDomain, or create the zone and delegate it from its parent. For a private cluster, set publish to Internal.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/aws/basedomain.go
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/gcp/client.go
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/azure/dns.go
# Seen in https://github.com/openshift/installer/issues/3657
examples:
  fires:
    - message: 'FATAL failed to fetch Common Manifests: failed to generate asset "DNS Config": getting public zone for "example.com": No public route53 zone found matching name "example.com"'
    - message: 'FATAL failed to fetch Master Machines: failed to load asset "Install Config": failed to create install config: baseDomain: Internal error: no matching public DNS Zone found'
  quiet:
    - message: 'Creating private Hosted Zone'
