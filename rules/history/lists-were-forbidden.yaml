id: lists-were-forbidden
title: A platform pod lacked a permission for a while
severity: warning
confidence: medium
summary: "{subject} was forbidden to list what it watches"
match:
  ended: {min_count: 8, lasts: 5m, gap: 2m}
logs:
  - in: ^openshift-
    anchors: [" is forbidden: User "]
    pattern: 'failed to list .* is forbidden: User "system:serviceaccount:'
explanation: >-
  Its role or binding was missing, and it worked from a stale view meanwhile. An API server that has
  just started refuses so too, but only for seconds.
next_steps:
  - text: See which bindings are new.
    command: oc get clusterrolebindings --sort-by=.metadata.creationTimestamp
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
examples:
  fires:
    - cause: Pod/openshift-ingress/router-default-1
      objects:
        - {kind: Node, metadata: {name: a}}
      files:
        namespaces/openshift-ingress/pods/router-default-1/c/c/logs/current.log: |
          2024-01-01T11:00:00Z failed to list *v1.Route: routes is forbidden: User "system:serviceaccount:openshift-ingress:router" cannot list resource "routes"
          2024-01-01T11:01:00Z failed to list *v1.Route: routes is forbidden: User "system:serviceaccount:openshift-ingress:router" cannot list resource "routes"
          2024-01-01T11:02:00Z failed to list *v1.Route: routes is forbidden: User "system:serviceaccount:openshift-ingress:router" cannot list resource "routes"
          2024-01-01T11:03:00Z failed to list *v1.Route: routes is forbidden: User "system:serviceaccount:openshift-ingress:router" cannot list resource "routes"
          2024-01-01T11:04:00Z failed to list *v1.Route: routes is forbidden: User "system:serviceaccount:openshift-ingress:router" cannot list resource "routes"
          2024-01-01T11:05:00Z failed to list *v1.Route: routes is forbidden: User "system:serviceaccount:openshift-ingress:router" cannot list resource "routes"
          2024-01-01T11:06:00Z failed to list *v1.Route: routes is forbidden: User "system:serviceaccount:openshift-ingress:router" cannot list resource "routes"
          2024-01-01T11:07:00Z failed to list *v1.Route: routes is forbidden: User "system:serviceaccount:openshift-ingress:router" cannot list resource "routes"
  quiet:
    - objects:
        - {kind: Node, metadata: {name: a}}
      files:
        namespaces/openshift-ingress/pods/router-default-1/c/c/logs/current.log: |
          2024-01-01T11:00:00Z failed to list *v1.Route: routes is forbidden: User "system:serviceaccount:openshift-ingress:router" cannot list resource "routes"
