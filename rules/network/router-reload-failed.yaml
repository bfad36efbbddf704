id: router-reload-failed
title: The router cannot reload HAProxy
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot reload HAProxy, so changes to Routes do not take effect"
match:
  signature:
    patterns:
      - '[Ee]rror reloading router: exit status'
explanation: >-
  HAProxy refused the new configuration or could not start. The old process may go on serving old
  endpoints. The ALERT lines that follow give the reason: usually one Route with a bad certificate
  or annotation, ports 80 and 443 already in use on the node, or a broken custom template.
next_steps:
  - text: Read the ALERT lines, which name the backend or file.
    command: oc logs -n openshift-ingress deployment/router-default -c router --tail=100
  - text: Correct the Route that they name, or free the port.
    changes: true
references:
  - https://github.com/openshift/router/blob/master/pkg/router/template/router.go
examples:
  fires:
    - message: 'E0101 11:50:00.000000 1 limiter.go:165] error reloading router: exit status 1'
  quiet:
    - message: '"msg"="router reloaded"'
