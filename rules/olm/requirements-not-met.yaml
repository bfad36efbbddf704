id: requirements-not-met
title: An operator's requirements are not met
severity: error
grace: 10m
confidence: low
summary: "{subject} is waiting for something that it requires"
match:
  signature:
    patterns:
      - 'one or more requirements couldn''t be found'
    about: [ClusterServiceVersion, Subscription]
explanation: >-
  OLM starts an operator only when its CRDs, service accounts and permissions exist and the
  cluster is new enough. Its InstallPlan normally creates them, so look there if they are missing.
next_steps:
  - text: Look under Requirement Status for entries that are not Present.
    command: oc describe {object}
  - text: Check the InstallPlans.
    command: oc get installplans -n {namespace}
  - text: Install what the message lists as missing, or approve the InstallPlan that brings it.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
examples:
  fires:
    - message: 'one or more requirements couldn''t be found'
  quiet:
    - message: 'all requirements found, attempting install'
