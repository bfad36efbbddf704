id: minor-update-blocked
title: Updates to the next minor version are barred
severity: note
reported: as-observation
confidence: high
summary: "Updates to the next minor version are barred: {message}"
match:
  object:
    kinds: [ClusterVersion]
    conditions: [{type: Upgradeable, status: "False"}]
explanation: >-
  Upgradeable=False is no outage. It bars the next minor version, and updates within the current one
  stay open. Before 4.22, an override in the ClusterVersion spec bars those too.
next_steps:
  - text: See what must be done before the next minor update.
    command: oc adm upgrade
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/upgradeable.go
examples:
  fires:
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Completed, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Upgradeable, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: An acknowledgement is needed}
  quiet:
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Completed, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Upgradeable, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
