id: ironic-busy
title: Ironic is busy or not ready
severity: warning
grace: 10m
confidence: medium
summary: "{subject} waits for Ironic, which is busy with the host or not ready"
match:
  signature:
    patterns:
      - 'is locked by host \S+ please retry after the current operation'
      - 'provisioner is not ready|error caught while checking endpoint'
    general: true
explanation: >-
  Ironic does one thing at a time with each host, and takes some minutes to start. The caller retries,
  so single lines are normal. If it lasts, a slow BMC holds the lock, or the metal3 pod is not running.
next_steps:
  - text: See whether the metal3 pods are ready.
    command: oc get pods -n openshift-machine-api
  - text: See whether the hosts still change state.
    command: oc get baremetalhosts -n openshift-machine-api
references:
  - https://github.com/openstack/ironic/blob/master/ironic/common/exception.py
  - https://github.com/metal3-io/baremetal-operator/blob/main/pkg/provisioner/ironic/factory.go
examples:
  fires:
    - message: 'Node 1a2b is locked by host 192.0.2.5, please retry after the current operation is completed.'
  quiet:
    - message: 'Node 1a2b moved to provision state "available"'
