id: ironic-host-not-recognised
title: Ironic does not recognise the host that reports to it
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that Ironic does not recognise the host that reports to it"
match:
  signature:
    patterns:
      - 'Could not find node \S+ in cache'
      - 'Error detected while attempting to perform lookup|GET /v1/lookup\?addresses=\S+ HTTP/1\.1" 404'
    general: true
explanation: >-
  The agent on a host identifies itself by its MAC addresses, and Ironic has no waiting record for it.
  Either bootMACAddress belongs to another interface, or Ironic restarted and lost its records, or
  another Ironic answers on that network. If the agent never reports, the host stays in inspecting
  too.
next_steps:
  - text: Compare bootMACAddress with the host's interfaces, and watch its console.
    command: oc get baremetalhosts -A -o yaml
  - text: Look for restarts of the metal3 pods.
    command: oc get pods -n openshift-machine-api
# Seen in https://github.com/metal3-io/baremetal-operator/issues/1284
# Seen in https://github.com/metal3-io/baremetal-operator/issues/389
examples:
  fires:
    - message: 'Returning error to client: Could not find node 1234 in cache'
  quiet:
    - message: 'Heartbeat from node 1234'
