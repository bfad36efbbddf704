id: router-child-reaped
title: The router misses the end of a reload
severity: note
confidence: medium
summary: "This message is harmless by itself: the reload script ended before the router could wait for it"
match:
  signature:
    patterns:
      - '[Ee]rror reloading router: wait(?:id)?: no child processes'
    harmless: true
explanation: >-
  Another part of the router collected the finished reload script first, so its exit status was
  lost. HAProxy has normally reloaded all the same. A reload that really fails logs an exit status
  and ALERT lines.
next_steps:
  - text: If changes to Routes have no effect, look for ALERT lines.
    command: oc logs -n openshift-ingress deployment/router-default -c router --tail=100
references:
  - https://github.com/openshift/router/blob/master/pkg/router/template/router.go
# Seen in https://github.com/openshift/origin/issues/1394
examples:
  fires:
    - message: 'error reloading router: waitid: no child processes'
  quiet:
    - message: 'error reloading router: exit status 1'
