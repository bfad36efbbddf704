id: route-timeout-too-short
title: A route has a timeout of its own
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so the routers give up on a slower answer"
match:
  setting:
    kind: Route
    at: [metadata.annotations.haproxy.router.openshift.io/timeout]
    when: '\b504\b'
explanation: >-
  The routers answer 504 when a pod takes longer than this.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: Route/shop/web
      objects:
        - kind: Pod
          metadata: {name: till, namespace: shop}
          spec: {nodeName: a}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState:
                  terminated: {exitCode: 1, message: 'GET https://web.example.com/report: 504 Gateway Time-out'}
        - kind: Route
          metadata: {name: web, namespace: shop, annotations: {haproxy.router.openshift.io/timeout: 1s}}
          spec: {host: web.example.com}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: till, namespace: shop}
          spec: {nodeName: a}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState:
                  terminated: {exitCode: 1, message: 'GET https://web.example.com/report: 504 Gateway Time-out'}
        - {kind: Route, metadata: {name: web, namespace: shop}, spec: {host: web.example.com}}
