id: pod-without-token
title: A pod is given no service account token
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so it has no token for the API server"
match:
  setting:
    kind: Pod
    at: [spec.automountServiceAccountToken]
    is: '^false$'
    when: 'serviceaccount/(?:token|ca\.crt|namespace): no such file'
    certain: true
explanation: >-
  A client within the cluster reads its token and the API server's CA from that mount.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: Deployment/shop/web
      objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop, ownerReferences: [{kind: Deployment, name: web}]}
          spec: {automountServiceAccountToken: false}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState:
                  terminated:
                    exitCode: 1
                    message: 'open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory'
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
                  terminated:
                    exitCode: 1
                    message: 'open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory'
