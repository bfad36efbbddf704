id: route-edge-to-tls-pod
title: An edge route leads to a pod that speaks TLS
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so the routers speak plain HTTP to its pods"
match:
  setting:
    kind: Route
    at: [spec.tls.termination]
    is: 'edge'
    when: 'Client sent an HTTP request to an HTTPS server'
    certain: true
explanation: >-
  A pod that serves TLS needs a reencrypt or a passthrough route.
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
                  terminated:
                    exitCode: 1
                    message: 'GET https://web.example.com: 400 Client sent an HTTP request to an HTTPS server'
        - kind: Route
          metadata: {name: web, namespace: shop}
          spec: {host: web.example.com, tls: {termination: edge}}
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
                  terminated:
                    exitCode: 1
                    message: 'GET https://web.example.com: 400 Client sent an HTTP request to an HTTPS server'
        - {kind: Route, metadata: {name: web, namespace: shop}, spec: {host: web.example.com}}
