id: role-lacks-rule
title: A role does not allow a request that was refused
severity: error
grace: 10m
confidence: high
summary: "{subject} {reason}"
match:
  check: role-lacks-rule
explanation: >-
  The account is bound to this role, or would be by aggregation, and none of its gathered roles
  allows the request. A rule allows one only if it lists the verb, the API group and the resource,
  and the name where it has resourceNames.
next_steps:
  - text: Look at it.
    command: oc get {object} -o yaml
  - text: Compare it with the manifest that made it. A newer version of the program may need more than its role gives.
  - text: If {victim} is meant to make this request, allow just that.
    risk: Everyone who is bound to this role gains the same.
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
examples:
  fires:
    - cause: Role/shop/reader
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
                    message: 'pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"'
        - kind: Role
          metadata: {name: reader, namespace: shop}
          rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]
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
