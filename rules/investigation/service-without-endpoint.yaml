id: service-without-endpoint
title: A Service has no endpoint for a call
severity: error
grace: 10m
confidence: high
summary: "{subject} {reason}"
match:
  check: service-without-endpoint
explanation: >-
  A Service sends a call only to a ready address of an EndpointSlice that carries its name in a
  label and has a port of the same name. With a local traffic policy, that address must be on the
  caller's node.
next_steps:
  - text: Look at it.
    command: oc get {object} -o yaml
  - text: Compare the Service with its EndpointSlices.
    command: oc get services,endpointslices -n {namespace} -o wide
  - text: Correct the slice or the Service.
    changes: true
references:
  - https://kubernetes.io/docs/concepts/services-networking/endpoint-slices/
examples:
  fires:
    - cause: EndpointSlice/shop/db-1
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
          spec: {clusterIP: 172.30.0.9, ports: [{name: sql, port: 5432}]}
        - kind: EndpointSlice
          metadata: {name: db-1, namespace: shop, labels: {kubernetes.io/service-name: db}}
          ports: [{name: pg, port: 5432}]
          endpoints: [{addresses: [192.0.2.9]}]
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
          spec: {clusterIP: 172.30.0.9, ports: [{name: sql, port: 5432}]}
        - kind: EndpointSlice
          metadata: {name: db-1, namespace: shop, labels: {kubernetes.io/service-name: db}}
          ports: [{name: sql, port: 5432}]
          endpoints: [{addresses: [192.0.2.9]}]
