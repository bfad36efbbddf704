id: updates-not-retrieved
title: The update service cannot be read
severity: note
reported: as-observation
confidence: high
summary: "No update can be offered, because the update service cannot be read"
match:
  object:
    kinds: [ClusterVersion]
    conditions: [{type: RetrievedUpdates, status: "False", reason: '^(?:RemoteFailed|ResponseFailed|ResponseInvalid)$'}]
explanation: >-
  This is no outage, and is normal in a disconnected cluster. Elsewhere, the ClusterVersion's upstream
  is wrong or retired, or a proxy or firewall is in the way.
next_steps:
  - text: See which service and channel it asks.
    command: oc adm upgrade
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/availableupdates.go
examples:
  fires:
    - objects:
        - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: RetrievedUpdates, status: 'False', reason: RemoteFailed}]}}
  quiet:
    - objects:
        - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: RetrievedUpdates, status: 'False', reason: NoChannel}]}}
