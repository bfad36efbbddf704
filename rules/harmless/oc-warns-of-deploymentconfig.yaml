id: oc-warns-of-deploymentconfig
title: DeploymentConfig is deprecated
severity: note
confidence: medium
summary: "This message is harmless by itself: DeploymentConfig is deprecated but still works"
match:
  signature:
    patterns:
      - 'DeploymentConfig is deprecated in v4\.14\+'
    harmless: true
explanation: >-
  The API server sends this warning whenever DeploymentConfigs are listed or changed, even by oc get
  all in a project that has none. They still work. Use Deployments for new applications.
next_steps:
  - text: See whether any are in use.
    command: oc get deploymentconfigs -A
examples:
  fires:
    - message: 'Warning: apps.openshift.io/v1 DeploymentConfig is deprecated in v4.14+, unavailable in v4.10000+'
  quiet:
    - message: 'no matches for kind "DeploymentConfig" in version "apps.openshift.io/v1"'
