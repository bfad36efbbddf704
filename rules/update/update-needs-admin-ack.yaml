id: update-needs-admin-ack
title: A minor update waits for an administrator's acknowledgement
severity: warning
grace: 10m
persistent: true
confidence: medium
summary: "The next minor update waits until an administrator acknowledges a change"
match:
  signature:
    patterns:
      - 'AdminAckRequired'
      - 'therefore OpenShift \d+\.\d+ remove several APIs'
    general: true
explanation: >-
  The next minor version removes APIs or changes something that the cluster cannot check for you. It
  does not start until the gate's key is set in the admin-acks ConfigMap. Patch updates and running
  workloads are not affected.
next_steps:
  - text: Read the gates and their keys.
    command: oc get configmap admin-gates -n openshift-config-managed -o yaml
  - text: See whether a removed API is still used.
    command: oc get apirequestcounts
  - text: >-
      When nothing depends on what is removed, set the gate's key to "true" in the ConfigMap admin-acks
      in openshift-config.
    risk: Clients that still use a removed API fail after the update.
references:
  - https://github.com/openshift/cluster-version-operator/blob/release-4.10/pkg/cvo/upgradeable.go
examples:
  fires:
    - message: 'Reason: AdminAckRequired'
  quiet:
    - message: 'Reason: AsExpected'
