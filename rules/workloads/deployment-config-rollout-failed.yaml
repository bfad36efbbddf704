id: deployment-config-rollout-failed
title: A DeploymentConfig's new pods did not become ready in time
severity: error
grace: 10m
confidence: medium
summary: "A DeploymentConfig's new pods did not become ready in time"
match:
  signature:
    patterns:
      - 'update acceptor rejected '
      - 'pods for rc ''\S+'' took longer than \d+ seconds to become available'
      - 'timed out waiting for any update progress to be made'
    general: true
explanation: >-
  The deployer pod waited for the new pods, gave up and rolled back. They crash, fail their readiness
  probe, cannot pull their image, or cannot be created or scheduled. With a rolling strategy, a quota or
  a ReadWriteOnce volume can leave no room beside the old pod.
next_steps:
  - text: Read the project's events, and the new pods' logs during another rollout.
    command: oc get events --sort-by=.lastTimestamp
  - text: Fix what they report, then run oc rollout latest. Raise timeoutSeconds only if the application is slow to start.
    changes: true
references:
  - https://github.com/openshift/oc/blob/HEAD/pkg/cli/deployer/strategy/recreate/recreate.go
  - https://github.com/openshift/oc/blob/HEAD/pkg/cli/deployer/strategy/support/acceptor.go
  - https://github.com/openshift/oc/blob/HEAD/pkg/cli/deployer/strategy/rolling/rolling_updater.go
examples:
  fires:
    - message: 'error: update acceptor rejected web-2: pods were not ready'
    - message: 'pods for rc ''shop/web-2'' took longer than 600 seconds to become available'
    - message: 'error: timed out waiting for any update progress to be made'
  quiet:
    - message: '--> Success'
