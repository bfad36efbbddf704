id: service-source-ranges
title: A load balancer allows only some addresses
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so its load balancer drops calls from other addresses"
match:
  setting:
    kind: Service
    at: [spec.loadBalancerSourceRanges]
    when: '(?&no-answer)'
explanation: >-
  A call through the load balancer from any other address is dropped without an answer.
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
                lastState: {terminated: {exitCode: 1, message: 'dial tcp 192.0.2.9:80: i/o timeout'}}
        - kind: Service
          metadata: {name: web, namespace: shop}
          spec: {clusterIP: 172.30.0.9, externalIPs: [192.0.2.9], loadBalancerSourceRanges: [198.51.100.0/24]}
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
                lastState: {terminated: {exitCode: 1, message: 'dial tcp 192.0.2.9:80: i/o timeout'}}
        - kind: Service
          metadata: {name: web, namespace: shop}
          spec: {clusterIP: 172.30.0.9, externalIPs: [192.0.2.9]}
