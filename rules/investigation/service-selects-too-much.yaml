id: service-selects-too-much
title: A Service also selects pods that do not serve it
severity: error
grace: 10m
confidence: medium
summary: "{subject} {reason}"
match:
  check: service-selects-too-much
explanation: >-
  A Service spreads its calls over every ready pod that has its labels. Those that reach the other
  workload are refused.
next_steps:
  - text: Compare its selector with the labels of both workloads.
    command: oc get {object} -o yaml
  - text: Add a label to its selector that only the right pods have.
    changes: true
references:
  - https://kubernetes.io/docs/concepts/services-networking/service/
examples:
  fires:
    - cause: Service/shop/db
      objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {nodeName: a}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState:
                  terminated: {exitCode: 1, message: 'dial tcp 172.30.0.9:5432: connect: connection refused'}
        - kind: Service
          metadata: {name: db, namespace: shop}
          spec: {clusterIP: 172.30.0.9, selector: {app: db}, ports: [{port: 5432}]}
        - kind: Pod
          metadata: {name: db, namespace: shop, labels: {app: db}}
          spec: {containers: [{name: db, ports: [{containerPort: 5432}]}]}
          status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
        - kind: Pod
          metadata: {name: reports, namespace: shop, labels: {app: db}}
          spec: {containers: [{name: reports, ports: [{containerPort: 8080}]}]}
          status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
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
                lastState:
                  terminated: {exitCode: 1, message: 'dial tcp 172.30.0.9:5432: connect: connection refused'}
        - kind: Service
          metadata: {name: db, namespace: shop}
          spec: {clusterIP: 172.30.0.9, selector: {app: db}, ports: [{port: 5432}]}
        - kind: Pod
          metadata: {name: db, namespace: shop, labels: {app: db}}
          spec: {containers: [{name: db, ports: [{containerPort: 5432}]}]}
          status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
