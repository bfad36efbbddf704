id: operator-deployment-not-ready
title: An operator's Deployment does not become ready
severity: error
grace: 10m
confidence: medium
summary: "OLM waits for an operator's Deployment, which is not ready"
match:
  signature:
    patterns:
      - 'installing: waiting for deployment \S+ to become ready'
      - 'deployment \S+ not ready before timeout'
      - 'InstallCheckFailed\b.{0,60}install timeout'
    general: true
explanation: >-
  OLM has created the operator's Deployment and waits for its pods. This is normal for a few minutes
  during an install, an update or a node drain. If it lasts, the reason is in the pods: an image pull,
  a crash, a memory limit or scheduling. OLM tries again by itself.
next_steps:
  - text: Find the CSV that is not Succeeded, then look at the pods in its namespace.
    command: oc get csv -A -l '!olm.copiedFrom'
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/install/deployment.go
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
examples:
  fires:
    - message: 'installing: waiting for deployment db-operator to become ready: deployment "db-operator" not available: Deployment does not have minimum availability.'
    - message: 'ClusterServiceVersion openshift-operator-lifecycle-manager/packageserver observed in phase Failed with reason: InstallCheckFailed, message: install timeout'
  quiet:
    - message: 'install strategy completed with no errors'
