id: cluster-version-operator-down
title: The cluster-version operator is not running
severity: warning
reported: when-linked
confidence: low
summary: "Nothing keeps {subject} up to date"
match:
  check: cluster-version-operator-down
explanation: >-
  Only the cluster-version operator writes ClusterVersion. While it is down no update starts or
  moves, and the status goes on showing whatever was last written.
next_steps:
  - text: Look at its pod.
    command: oc get pods -n openshift-cluster-version -o wide
examples:
  fires:
    - cause: Deployment/openshift-cluster-version/cluster-version-operator
      objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Completed, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Failing, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Deployment
          metadata: {name: cluster-version-operator, namespace: openshift-cluster-version}
          spec: {replicas: 0}
          status: {readyReplicas: 0}
  quiet:
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Completed, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Failing, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Deployment
          metadata: {name: cluster-version-operator, namespace: openshift-cluster-version}
          spec: {replicas: 1}
          status: {readyReplicas: 1}
