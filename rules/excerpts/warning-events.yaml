id: warning-events
title: Pasted events warn of an object that is not shown
severity: error
grace: 10m
confidence: low
summary: "{subject} has {reason} warnings"
match:
  check: warning-events
explanation: >-
  The input has this object's events and not its state, so it may have recovered since.
next_steps:
  - text: Add its state to this input.
    command: oc describe {object}
examples:
  fires:
    - cause: Pod/shop/web-0
      files:
        paste.txt: |
          $ kubectl get events -n shop
          LAST SEEN   TYPE      REASON    OBJECT      MESSAGE
          2m          Warning   BackOff   pod/web-0   Back-off restarting failed container
  quiet:
    - files:
        paste.txt: |
          $ kubectl get events -n shop
          LAST SEEN   TYPE      REASON             OBJECT      MESSAGE
          3m          Warning   FailedScheduling   pod/web-0   no nodes available to schedule pods
          2m          Normal    Started            pod/web-0   Started container web
