id: update-service-unreachable
title: The cluster cannot ask the update service for updates
severity: warning
grace: 10m
confidence: medium
summary: "No update is offered, because the update service cannot be read"
match:
  signature:
    patterns:
      - 'Unable to retrieve available updates: (?:Get |unexpected HTTP status|invalid character|unexpected end)|Reason: (?:RemoteFailed|ResponseFailed|ResponseInvalid)'
    general: true
    outranks: [certificate-untrusted, connection-timed-out, connection-refused, dns-lookup-failed]
explanation: >-
  The cluster version operator could not download the update graph. This is normal in a disconnected
  cluster, and running workloads are not affected. Elsewhere, a firewall, DNS or a proxy is in the way,
  the CA of a proxy or a local update service is not trusted, or spec.upstream is wrong.
next_steps:
  - text: See the service's address and the whole error.
    command: oc adm upgrade
  - text: >-
      Allow that address, or set the cluster's proxy and its trustedCA. In a disconnected cluster, use a
      local update service or clear the channel.
    changes: true
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/availableupdates.go
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cincinnati/cincinnati.go
examples:
  fires:
    - message: 'Unable to retrieve available updates: Get "https://updates.example.com/graph?channel=stable-4.14": dial tcp 192.0.2.9:443: i/o timeout'
  quiet:
    - message: 'Recommended updates:'
