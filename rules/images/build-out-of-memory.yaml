id: build-out-of-memory
title: A build runs out of memory
severity: error
grace: 10m
persistent: true
confidence: high
summary: "A build was killed because it ran out of memory"
match:
  signature:
    patterns:
      - 'build pod was killed due to an out of memory condition'
    outranks: [out-of-memory]
explanation: >-
  The build used more than its memory limit. The limit comes from the BuildConfig, the namespace's
  LimitRange or the cluster's build defaults, not from the application's Deployment.
next_steps:
  - text: Read the limits.
    command: oc get buildconfigs,limitranges -o yaml
  - text: Raise spec.resources.limits.memory in the BuildConfig, and start a new build.
    changes: true
references:
  - https://github.com/openshift/openshift-controller-manager/blob/master/pkg/build/controller/build/build_controller.go
examples:
  fires:
    - message: 'The build pod was killed due to an out of memory condition.'
  quiet:
    - message: 'The build has been cancelled by the user.'
