id: binding-misses-account
title: A binding names an account in the wrong namespace
severity: error
grace: 10m
confidence: high
summary: "{subject} {reason}"
match:
  check: binding-misses-account
explanation: >-
  The account that is refused has the same name, but lies in another namespace. A binding that is
  copied keeps the namespace of its subjects.
next_steps:
  - text: Look at its subjects.
    command: oc get {object} -o yaml
  - text: Compare it with the manifest that made it. If it belongs to another installation, leave it, and give {victim} a binding of its own.
examples:
  fires:
    - cause: RoleBinding/shop/web
      objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec: {nodeName: a}
          status:
            phase: Running
            conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
            containerStatuses:
              - name: web
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 1, message: 'pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"'}}
        - kind: RoleBinding
          metadata: {name: web, namespace: shop}
          subjects: [{kind: ServiceAccount, name: web, namespace: staging}]
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec: {nodeName: a}
          status:
            phase: Running
            conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
            containerStatuses:
              - name: web
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 1, message: 'pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"'}}
        - kind: RoleBinding
          metadata: {name: web, namespace: shop}
          subjects: [{kind: ServiceAccount, name: web, namespace: shop}]
