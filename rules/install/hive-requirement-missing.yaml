id: hive-requirement-missing
title: Hive lacks something that it needs before an install
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that Hive lacks something that it needs before an install"
match:
  signature:
    patterns:
      - 'ClusterImageSet \S+ is not available'
      - 'clusterdeployment must specify pull secret since hiveconfig'
      - 'Platform credentials failed authentication check|cannot proceed with provision while platform credentials authentication is failing'
      - 'DNS Zone not yet available'
    general: true
explanation: >-
  Hive starts no install until the ClusterDeployment's references work. It needs the named
  ClusterImageSet, a pull secret, and cloud credentials that log in. With managed DNS it also waits
  until the new zone resolves, which needs a delegated parent domain.
next_steps:
  - text: Read the conditions and the references in the spec.
    command: oc describe clusterdeployments -A
  - text: List the image sets.
    command: oc get clusterimagesets
  - text: Create or correct the missing object. Hive then goes on by itself.
    changes: true
references:
  - https://github.com/openshift/hive/blob/master/pkg/controller/clusterdeployment/clusterdeployment_controller.go
examples:
  fires:
    - message: 'ClusterImageSet img4.16.1 is not available'
  quiet:
    - message: 'ClusterImageSet img4.16.1 created'
