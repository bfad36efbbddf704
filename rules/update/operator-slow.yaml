id: operator-slow
title: The update is waiting on an operator
severity: error
grace: 60m
confidence: low
summary: "The update has waited {waited} for {subject}"
match:
  check: operator-slow
explanation: >-
  An operator should reach the new version within 20 minutes, or machine-config within 90. Operators
  of a later run level are only waiting their turn. This is a warning after 30 minutes
  (machine-config: 90), and an error after twice that if the operator does not even claim to be
  progressing.
next_steps:
  - text: Read the conditions of the {name} operator in full.
    command: oc describe clusteroperator {name}
  - text: Collect its namespaces, if they are not in this input.
    command: oc adm inspect clusteroperator/{name}
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/status.go
  - https://github.com/openshift/api/blob/master/config/v1/types_cluster_operator.go
examples:
  fires:
    - cause: ClusterOperator/dns
      objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Partial, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Progressing, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'Working towards 4.14.2: 50 of 80 done (62% complete), waiting on dns'}
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            versions:
              - {name: operator, version: 4.14.1}
            conditions:
              - {type: Progressing, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Partial, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Progressing, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'Working towards 4.14.2: 50 of 80 done (62% complete), waiting on dns'}
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            versions:
              - {name: operator, version: 4.14.1}
            conditions:
              - {type: Progressing, status: 'True', lastTransitionTime: '2024-01-01T11:55:00Z'}
        - kind: ClusterOperator
          metadata: {name: machine-config}
          status:
            versions:
              - {name: operator, version: 4.14.1}
            conditions:
              - {type: Progressing, status: 'False', lastTransitionTime: '2024-01-01T09:00:00Z'}
