id: pod-proxy-refuses-call
title: A pod's own proxy refuses a call
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so calls outside NO_PROXY go to a proxy, which refuses this one"
match:
  setting:
    kind: Pod
    at: ['spec.containers[].env[].name']
    is: '(?i)^(?:https|no)_proxy$'
    when: '"https://[^"]+": (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out)\b'
explanation: >-
  Go reports a refused CONNECT as the bare status text of the proxy. A host that should be reached
  directly must be in NO_PROXY.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: Pod/shop/web
      objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {containers: [{name: web, env: [{name: HTTPS_PROXY, value: 'http://proxy.example.com'}]}]}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 1, message: 'Get "https://db.example.com": Forbidden'}}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {nodeName: a}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 1, message: 'Get "https://db.example.com": Forbidden'}}
