id: autoscaler-target-wrong
title: A HorizontalPodAutoscaler cannot use its target
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A HorizontalPodAutoscaler cannot use its target"
match:
  signature:
    patterns:
      - 'the HPA controller was unable to get the target''s current scale'
      - 'are controlled by multiple HPAs'
explanation: >-
  scaleTargetRef names a workload that does not exist or has the wrong kind or apiVersion, or two
  autoscalers select the same pods. A DeploymentConfig needs apiVersion apps.openshift.io/v1.
next_steps:
  - text: Compare each autoscaler's reference with the workloads.
    command: oc get hpa -A
  - text: Correct scaleTargetRef, and keep one autoscaler for each set of pods.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/controller/podautoscaler/horizontal.go
examples:
  fires:
    - message: 'the HPA controller was unable to get the target''s current scale: no match'
    - message: 'pods by selector app=web are controlled by multiple HPAs: [a b]'
  quiet:
    - message: 'the HPA controller was able to get the target''s current scale'
