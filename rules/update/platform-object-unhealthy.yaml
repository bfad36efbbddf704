id: platform-object-unhealthy
title: A platform object reports trouble
severity: error
grace: 10m
confidence: low
settle: 10m
reported: when-alone
summary: "{subject} reports {condition}"
match:
  check: platform-object-unhealthy
explanation: >-
  mgtriage does not know this kind's conditions, but by the conventions of Kubernetes this one tells of a
  failure.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
examples:
  fires:
    - cause: KubeletConfig/pods
      objects:
        - {kind: ClusterOperator, metadata: {name: dns}, status: {conditions: [{type: Available, status: 'True'}]}}
        - {apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig, metadata: {name: pods}, status: {conditions: [{type: Failure, status: 'True', lastTransitionTime: '2024-01-01T10:00:00Z', message: so it went}]}}
  quiet:
    - objects:
        - {kind: ClusterOperator, metadata: {name: dns}, status: {conditions: [{type: Available, status: 'True'}]}}
        - {apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig, metadata: {name: pods}, status: {conditions: [{type: Failure, status: 'True', lastTransitionTime: '2024-01-01T10:00:00Z', message: so it went}, {type: Success, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: so it went}]}}
