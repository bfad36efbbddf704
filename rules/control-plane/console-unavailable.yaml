id: console-unavailable
title: The console has no ready pods
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that the console's pods do not answer"
match:
  signature:
    patterns:
      - '\b0 replicas available for console deployment'
      - 'route not yet available, \S+ returns '''
    general: true
explanation: >-
  The router answers for the console, but no console pod is ready. That is normal late in an install
  and briefly in an update. The pods stay unready until they can reach the OAuth server, so a fault
  of authentication, ingress or the *.apps DNS record is the usual cause.
next_steps:
  - text: Check what the console depends on.
    command: oc get clusteroperators authentication ingress console
  - text: Read the console's log.
    command: oc logs -n openshift-console deployment/console --tail=30
references:
  - https://github.com/openshift/console-operator/blob/main/pkg/console/controllers/healthcheck/controller.go
  - https://github.com/openshift/console-operator/blob/main/pkg/console/operator/sync_v400.go
examples:
  fires:
    - message: 'RouteHealthAvailable: route not yet available, https://console-openshift-console.apps.example.com returns ''503 Service Unavailable'''
  quiet:
    - message: '2 replicas available for console deployment'
