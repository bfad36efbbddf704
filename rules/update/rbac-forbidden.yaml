id: rbac-forbidden
title: RBAC forbids a request
severity: error
grace: 10m
confidence: medium
summary: "{subject} fails because {user} may not {verb} {resource}"
match:
  signature:
    patterns:
      - 'User "(?P<user>(?P<nobody>system:anonymous)|[^"]+)" cannot (?P<verb>\w+) resource "(?P<resource>(?P<plural>[^"/]+)(?:/(?P<subresource>[^"]+))?)" in API group(?: "(?P<group>[^"]*)"(?: in the namespace "(?P<home>[^"]+)")?)?'
explanation: >-
  No RoleBinding or ClusterRoleBinding allows this user the request. A role or binding was deleted, changed or not yet
  applied. An API server that has only just started can also answer this way for a moment.
next_steps:
  - text: See who may do it.
    command: oc adm policy who-can {verb} {plural}.{group} --subresource={subresource?} --namespace={home?}
  - text: See who may do it.
    command: oc adm policy who-can {verb} {plural} --subresource={subresource?} --namespace={home?}
    unless: group
  - text: Compare the roles and bindings of {user} with the manifests that installed it. Grant only what those ask for.
    unless: nobody
  - text: The request carried no valid token or client certificate. Look at the caller's kubeconfig; no role can fix that.
    when: nobody
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
examples:
  fires:
    - kind: Pod
      message: 'configmaps is forbidden: User "system:serviceaccount:shop:web" cannot list resource "configmaps" in API group "" in the namespace "shop"'
  quiet:
    - kind: Deployment
      message: 'pods "web-5d8f-" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=4, limited: pods=4'
