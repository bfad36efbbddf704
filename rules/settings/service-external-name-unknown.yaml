id: service-external-name-unknown
title: A Service stands for a name that does not resolve
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so its name stands for that one, which must resolve"
match:
  setting:
    kind: Service
    at: [spec.externalName]
    when: 'no such host'
explanation: >-
  An ExternalName Service is only an alias in DNS, so the lookup fails if that name is unknown.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: Service/shop/web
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
                    message: 'dial tcp: lookup web.shop.svc on 172.30.0.10:53: no such host'
        - kind: Service
          metadata: {name: web, namespace: shop}
          spec: {clusterIP: 172.30.0.9, externalName: db.example.com}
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
                    message: 'dial tcp: lookup web.shop.svc on 172.30.0.10:53: no such host'
        - {kind: Service, metadata: {name: web, namespace: shop}, spec: {clusterIP: 172.30.0.9}}
