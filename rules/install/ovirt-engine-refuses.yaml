id: ovirt-engine-refuses
title: The oVirt or RHV engine refuses a login or an operation
severity: error
grace: 10m
confidence: medium
summary: "The oVirt or RHV engine refuses a login or an operation"
match:
  signature:
    patterns:
      - 'Fault reason is "Operation Failed"\. Fault detail is'
      - 'Error during SSO authentication access_denied|failed to set the auto pinning policy on the VM'
    general: true
explanation: >-
  The engine's event log has the real reason. A VM usually fails to start for lack of memory or
  storage, or because no host fits its affinity group or CPU settings. For a login, the user name
  needs its profile, as in admin@internal. The installer reads it from ~/.ovirt/ovirt-config.yaml, and
  under sudo that is root's file.
next_steps:
  - text: Read the Events page of the engine for that time.
# Seen in https://github.com/openshift/installer/issues/4777
# Seen in https://github.com/okd-project/okd/issues/306
# Seen in https://github.com/okd-project/okd/issues/646
examples:
  fires:
    - message: 'ERROR Error: Fault reason is "Operation Failed". Fault detail is "[]". HTTP response code is "400".'
  quiet:
    - message: 'ovirt_vm.bootstrap: Creation complete'
