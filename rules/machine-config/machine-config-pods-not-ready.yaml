id: machine-config-pods-not-ready
title: The machine-config operator waits for its own pods
severity: error
grace: 10m
confidence: medium
summary: "{subject} waits for the pods of the machine-config operator"
match:
  signature:
    patterns:
      - '[Dd]aemonset machine-config-(?:daemon|server) is not ready|during waitFor(?:Daemonset|Deployment)Rollout'
      - '[Dd]eployment machine-config-controller is not ready'
      - 'during waitForControllerConfigToBeCompleted|controllerconfig is not completed|ControllerConfig has not completed'
    general: true
explanation: >-
  The operator needs a ready machine-config-daemon pod on every node, and a running controller. One node
  that is NotReady or switched off is enough to block it, and is the usual cause. If the
  ControllerConfig is not completed, the controller is not running or cannot render its templates.
next_steps:
  - text: Find the pod that is not ready, and its node.
    command: oc get pods -n openshift-machine-config-operator -o wide
  - text: Read the controller's log.
    command: oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller
  - text: Bring the node back. Delete its Node object only if the machine is gone for good.
    changes: true
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/operator/sync.go
examples:
  fires:
    - message: 'Failed to resync 4.12.5 because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]'
  quiet:
    - message: 'daemonset machine-config-daemon successfully rolled out'
