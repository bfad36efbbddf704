id: route-allows-some-addresses
title: A route allows only some addresses
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so the routers drop calls from other addresses"
match:
  setting:
    kind: Route
    at: [metadata.annotations.haproxy.router.openshift.io/ip_whitelist, metadata.annotations.haproxy.router.openshift.io/ip_allowlist]
    when: ': EOF|connection reset by peer'
    certain: true
explanation: >-
  The routers close a connection from any other address without an answer.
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
                lastState: {terminated: {exitCode: 1, message: 'Get "https://web.example.com": EOF'}}
        - kind: Route
          metadata:
            name: web
            namespace: shop
            annotations: {haproxy.router.openshift.io/ip_allowlist: 198.51.100.0/24}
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
                lastState: {terminated: {exitCode: 1, message: 'Get "https://web.example.com": EOF'}}
        - {kind: Route, metadata: {name: web, namespace: shop}, spec: {host: web.example.com}}
