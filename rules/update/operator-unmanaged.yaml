id: operator-unmanaged
title: An override keeps the update from an operator
severity: error
grace: 10m
reported: when-linked
confidence: high
summary: "{subject} is marked unmanaged, so the update cannot bring the {operator} operator to the new release"
match:
  check: operator-unmanaged
explanation: >-
  The cluster-version operator skips each manifest that spec.overrides marks as unmanaged. The old
  operator keeps running and never reports the new version.
next_steps:
  - text: See the overrides, and find out why they were set.
    command: oc get clusterversion version -o jsonpath={.spec.overrides}
  - text: Remove the override.
    risk: The Deployment is replaced by that of the release, and changes made by hand are lost.
references:
  - https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/dev/clusterversion.md
examples:
  fires:
    - cause: Deployment/openshift-dns-operator/dns-operator
      objects:
        - kind: ClusterVersion
          metadata: {name: version}
          spec:
            overrides: [{kind: Deployment, namespace: openshift-dns-operator, name: dns-operator, unmanaged: true}]
          status:
            history:
              - {version: 4.14.2, state: Partial, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - type: Progressing
                status: 'True'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Working towards 4.14.2: 50 of 80 done (62% complete), waiting on dns'
        - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.14.1}]}}
        - kind: Deployment
          metadata: {name: dns-operator, namespace: openshift-dns-operator}
          spec: {replicas: 1}
          status: {availableReplicas: 1, readyReplicas: 1, updatedReplicas: 1}
  quiet:
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          spec:
            overrides: [{kind: Deployment, namespace: openshift-dns-operator, name: dns-operator, unmanaged: false}]
          status:
            history:
              - {version: 4.14.2, state: Partial, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - type: Progressing
                status: 'True'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Working towards 4.14.2: 50 of 80 done (62% complete), waiting on dns'
        - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.14.1}]}}
        - kind: Deployment
          metadata: {name: dns-operator, namespace: openshift-dns-operator}
          spec: {replicas: 1}
          status: {availableReplicas: 1, readyReplicas: 1, updatedReplicas: 1}
