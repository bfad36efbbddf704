id: name-not-served
title: A pod asks for a name that its name server does not have
severity: error
grace: 10m
confidence: high
summary: "{subject} {reason}"
match:
  check: name-not-served
explanation: >-
  Only the cluster's DNS knows the names of Services. A pod on the host network asks it only with
  dnsPolicy ClusterFirstWithHostNet. A short name is looked for in the pod's own namespace, and a
  pod has a name of its own only under a headless Service.
next_steps:
  - text: Look at it.
    command: oc get {object} -o yaml
  - text: Correct the name, the dnsPolicy or the Service.
    changes: true
references:
  - https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
examples:
  fires:
    - cause: Pod/shop/web
      objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {hostNetwork: true, dnsPolicy: ClusterFirst}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState:
                  terminated: {exitCode: 1, message: 'dial tcp: lookup db.shop.svc on 192.0.2.53:53: no such host'}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {hostNetwork: true, dnsPolicy: ClusterFirstWithHostNet}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState:
                  terminated: {exitCode: 1, message: 'dial tcp: lookup db.shop.svc on 192.0.2.53:53: no such host'}
