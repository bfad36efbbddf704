id: removed-api-in-use
title: An API that the target removes is still called
severity: warning
confidence: high
reported: before-update
before_update: risk
summary: "{target} removes {name}, which is still called by {callers}"
match:
  check: removed-api-in-use
explanation: >-
  Those callers will fail once the API servers are updated. The platform's own controllers are left
  out, since they are updated with it.
next_steps:
  - text: See who calls it, and with which verbs.
    command: oc get {object} -o yaml
  - text: Update each caller, or its manifests, to the newer version of the API.
    changes: true
references:
  - https://github.com/openshift/api/blob/master/apiserver/v1/types_apirequestcount.go
examples:
  fires:
    - update_to: "4.15"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
        - {kind: APIRequestCount, metadata: {name: widgets.v1beta1.example.com}, status: {removedInRelease: '1.28', last24h: [{byNode: [{byUser: [{username: 'system:serviceaccount:shop:ledger', requestCount: 9}]}]}]}}
  quiet:
    - update_to: "4.15"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
        - {kind: APIRequestCount, metadata: {name: widgets.v1beta1.example.com}, status: {removedInRelease: '1.28', last24h: [{byNode: [{byUser: [{username: 'system:kube-controller-manager', requestCount: 9}]}]}]}}
    - update_to: "4.15"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
        - {kind: APIRequestCount, metadata: {name: widgets.v1beta1.example.com}, status: {removedInRelease: '1.29', last24h: [{byNode: [{byUser: [{username: 'system:serviceaccount:shop:ledger', requestCount: 9}]}]}]}}
    - update_to: "4.14.9"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
        - {kind: APIRequestCount, metadata: {name: widgets.v1beta1.example.com}, status: {removedInRelease: '1.28', last24h: [{byNode: [{byUser: [{username: 'system:serviceaccount:shop:ledger', requestCount: 9}]}]}]}}
