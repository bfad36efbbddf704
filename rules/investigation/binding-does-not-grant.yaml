id: binding-does-not-grant
title: A binding does not grant what it was meant to
severity: error
grace: 10m
confidence: high
summary: "{subject} {reason}"
match:
  check: binding-does-not-grant
explanation: >-
  A binding grants its role only if that role exists, only to the subjects that it names, and, for a
  RoleBinding, only within its own namespace.
next_steps:
  - text: Look at it.
    command: oc get {object} -o yaml
  - text: If {victim} is meant to make this request, give it a binding that allows just that. A roleRef cannot be edited.
    risk: It widens what the account may do.
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
examples:
  fires:
    - cause: RoleBinding/shop/web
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
                  terminated:
                    exitCode: 1
                    message: 'pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" at the cluster scope'
        - kind: Role
          metadata: {name: reader, namespace: shop}
          rules: [{apiGroups: [''], resources: [pods], verbs: [list]}]
        - kind: RoleBinding
          metadata: {name: web, namespace: shop}
          roleRef: {kind: Role, name: reader}
          subjects: [{kind: ServiceAccount, name: web, namespace: shop}]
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
                    message: 'pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"'
        - kind: Role
          metadata: {name: reader, namespace: shop}
          rules: [{apiGroups: [''], resources: [pods], verbs: [list]}]
        - kind: RoleBinding
          metadata: {name: web, namespace: shop}
          roleRef: {kind: Role, name: reader}
          subjects: [{kind: ServiceAccount, name: web, namespace: shop}]
