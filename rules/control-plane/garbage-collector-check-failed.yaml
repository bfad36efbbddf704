id: garbage-collector-check-failed
title: The controller manager's operator cannot query monitoring
severity: error
grace: 10m
confidence: medium
summary: "{subject} is degraded because it cannot query the monitoring stack"
match:
  signature:
    patterns:
      - 'GarbageCollectorDegraded: error (?:fetching rules|querying alerts)'
    general: true
    outranks: [host-name-unknown]
explanation: >-
  The kube-controller-manager operator asks thanos-querier whether garbage collector alerts fire,
  and gets no answer. The controller manager itself is usually fine. The monitoring pods are not
  running yet, often for lack of workers or storage, or cluster DNS or the pod network is broken. It
  clears once monitoring is available.
next_steps:
  - text: Check the monitoring pods.
    command: oc get pods -n openshift-monitoring -o wide
  - text: Check what they depend on.
    command: oc get clusteroperators monitoring dns network ingress
references:
  - https://github.com/openshift/cluster-kube-controller-manager-operator/blob/main/pkg/operator/gcwatchercontroller/gcwatcher_controller.go
examples:
  fires:
    - message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules": dial tcp 192.0.2.30:9091: connect: connection refused'
  quiet:
    - message: 'GarbageCollectorDegraded changed from True to False'
