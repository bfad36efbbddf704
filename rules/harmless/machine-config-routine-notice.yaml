id: machine-config-routine-notice
title: The machine config daemon or rpm-ostree notes a routine event
severity: note
confidence: medium
summary: "This message is harmless by itself: the machine config daemon or rpm-ostree notes a routine event"
match:
  signature:
    patterns:
      - 'Detected a (?:new )?login session|Applying annotation: machineconfiguration\.openshift\.io/ssh'
      - 'Pool \S+ is unconfigured, pausing \S+ for renderer to initialize'
      - 'In idle state; will auto-exit in \d+ seconds'
    harmless: true
explanation: >-
  The daemon records SSH logins in an annotation, which blocks nothing. A new pool waits a moment for
  its first rendered config, and rpm-ostreed exits when it has no work. A pool that stays unconfigured
  shows the reason in its RenderDegraded condition.
next_steps:
  - text: If nodes do not update, read the conditions of their pool.
    command: oc describe machineconfigpools
references:
  - https://github.com/openshift/machine-config-operator/blob/release-4.10/pkg/daemon/daemon.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/node_controller.go
  - https://github.com/coreos/rpm-ostree/blob/main/src/daemon/rpmostreed-daemon.cxx
examples:
  fires:
    - message: 'Detected a login session before the daemon took over on first boot'
    - message: 'rpm-ostree[2210]: In idle state; will auto-exit in 62 seconds'
  quiet:
    - message: 'Marking Degraded due to: unexpected on-disk state validating against rendered-worker-1a2b'
