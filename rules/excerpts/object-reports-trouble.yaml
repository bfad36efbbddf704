id: object-reports-trouble
title: A pasted object reports trouble
severity: error
grace: 10m
confidence: low
summary: "{subject} reports trouble"
match:
  check: object-reports-trouble
explanation: >-
  mgtriage does not know this kind. By the conventions of Kubernetes, its condition or phase says that it fails.
next_steps:
  - text: Add its description, and the log of the controller that acts on it, to this input.
    command: oc describe {object}
examples:
  fires:
    - cause: certificate/shop/web
      files:
        paste.txt: |
          $ kubectl get certificate -n shop
          NAME   READY   SECRET    AGE
          web    False   web-tls   2h
  quiet:
    - files:
        paste.txt: |
          $ kubectl get certificate -n shop
          NAME   READY   SECRET    AGE
          web    True    web-tls   2h
