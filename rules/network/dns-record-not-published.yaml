id: dns-record-not-published
title: A DNS record is not published
severity: error
grace: 10m
confidence: high
summary: "{subject} is waiting for a DNS record that the provider has not accepted"
match:
  signature:
    patterns:
      - 'The record failed to provision in some zones'
      - 'The DNS provider failed to (?:ensure|replace) the record'
    follows: [cloud-credential]
explanation: >-
  The ingress operator could not write the wildcard record to the provider's DNS zone. The zone in
  the cluster's DNS configuration may not exist, or the operator's credentials may not cover it.
next_steps:
  - text: Read the provider's error for each zone.
    command: oc get dnsrecords -n openshift-ingress-operator -o yaml
  - text: Check the configured zones.
    command: oc get dns.config.openshift.io cluster -o yaml
  - text: Correct the zone, or the ingress operator's cloud permissions, as the provider's error says.
    changes: true
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/resources/status/status.go
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/dns/controller.go
examples:
  fires:
    - message: 'DNSReady=False (FailedZones: The record failed to provision in some zones: [{Z0EXAMPLE map[]}])'
    - kind: DNSRecord
      message: 'The DNS provider failed to ensure the record: failed to find hosted zone for record'
  quiet:
    - message: 'DNSReady=False (NoZones: The record isn''t present in any zones.)'
