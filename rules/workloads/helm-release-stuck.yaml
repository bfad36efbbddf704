id: helm-release-stuck
title: An earlier Helm operation blocks this release
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An earlier Helm operation blocks this release"
match:
  signature:
    patterns:
      - 'another operation \(install/upgrade/rollback\) is in progress'
      - '" has no deployed releases'
      - 'cannot re-?use a name that is still in use'
explanation: >-
  Helm keeps each release's state in a Secret. A run that was interrupted or failed left the last
  revision pending or failed, or a release of that name already exists. Helm refuses to go on from that
  state.
next_steps:
  - text: Read the release's history with helm history, and check that no other run is active.
    command: oc get secrets -A -l owner=helm --show-labels
  - text: Run helm rollback to the last deployed revision. To change a release that exists, use helm upgrade --install.
    changes: true
  - text: If the release was never deployed, uninstall it and install it again.
    risk: Uninstalling deletes the release's objects, which may include its PersistentVolumeClaims.
references:
  - https://github.com/helm/helm/blob/HEAD/pkg/action/action.go
  - https://github.com/helm/helm/blob/HEAD/pkg/storage/driver/driver.go
  - https://github.com/helm/helm/blob/HEAD/pkg/action/install.go
examples:
  fires:
    - message: 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'
    - message: 'Error: UPGRADE FAILED: "web" has no deployed releases'
    - message: 'Error: INSTALLATION FAILED: cannot re-use a name that is still in use'
  quiet:
    - message: 'Release "web" has been upgraded'
