id: recent-change
title: Something changed just before the failure
severity: error
grace: 10m
confidence: medium
summary: "{subject} was {change} before {victim} began to fail"
match:
  check: recent-change
explanation: >-
  The victim depends on this object, and it changed shortly before the first symptom. That is strong
  evidence but no proof: undoing the change settles it.
next_steps:
  - text: See what it holds now, and who wrote which field when.
    command: oc get {object} -o yaml --show-managed-fields
  - text: Ask whoever made the change what it was for, then correct or undo it.
    changes: true
examples:
  fires:
    - cause: DNS.operator.openshift.io/default
      objects:
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'sync failed'}
        - kind: DNS
          metadata:
            name: default
            managedFields:
              - {manager: kubectl-edit, time: '2024-01-01T10:55:00Z', fieldsV1: {'f:spec': {'f:servers': {}}}}
          apiVersion: operator.openshift.io/v1
          spec: {servers: [{zones: [example.com]}]}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'sync failed'}
        - kind: DNS
          metadata:
            name: default
            managedFields:
              - {manager: kubectl-edit, time: '2024-01-01T11:45:00Z', fieldsV1: {'f:spec': {'f:servers': {}}}}
          apiVersion: operator.openshift.io/v1
          spec: {servers: [{zones: [example.com]}]}
    - objects:
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'sync failed'}
        - kind: DNS
          metadata:
            name: default
            managedFields:
              - {manager: kubectl-edit, time: '2024-01-01T06:00:00Z', fieldsV1: {'f:spec': {'f:servers': {}}}}
          apiVersion: operator.openshift.io/v1
          spec: {servers: [{zones: [example.com]}]}
