id: service-traffic-local
title: A Service answers only on its pods' nodes
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so it answers only on the nodes where its pods run"
match:
  setting:
    kind: Service
    at: [spec.internalTrafficPolicy]
    is: 'Local'
    when: '(?&no-answer)|(?&refused)'
explanation: >-
  With internalTrafficPolicy Local, a call from a node without a ready pod of the Service is
  dropped.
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
                lastState: {terminated: {exitCode: 1, message: 'dial tcp 172.30.0.9:80: i/o timeout'}}
        - kind: Service
          metadata: {name: web, namespace: shop}
          spec: {clusterIP: 172.30.0.9, internalTrafficPolicy: Local}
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
                lastState: {terminated: {exitCode: 1, message: 'dial tcp 172.30.0.9:80: i/o timeout'}}
        - {kind: Service, metadata: {name: web, namespace: shop}, spec: {clusterIP: 172.30.0.9}}
