id: router-reload-hung
title: The router's old HAProxy process does not hand over its sockets
severity: error
grace: 10m
confidence: medium
summary: "The router's old HAProxy process does not hand over its sockets"
match:
  signature:
    patterns:
      - 'Failed to get the sockets from the old process'
    general: true
    outranks: [router-reload-failed]
explanation: >-
  At each reload the new HAProxy takes the listening sockets from the old one. That process hangs or is
  overloaded, so the router keeps its old configuration and route changes do not take effect.
next_steps:
  - text: Check the router pods' CPU, memory and number of haproxy processes.
    command: oc get pods -n openshift-ingress -o wide
  - text: Delete the stuck router pod, one at a time.
    risk: Its open connections are dropped.
# Seen in https://github.com/openshift/router/issues/471
examples:
  fires:
    - message: '[ALERT] Failed to get the sockets from the old process!'
  quiet:
    - message: 'router reloaded'
