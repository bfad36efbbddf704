id: daemonset-rolls-slowly
title: A platform DaemonSet rolls one node at a time
severity: warning
reported: as-observation
confidence: high
summary: "{subject} rolls one node at a time: {cost}"
match:
  check: daemonset-rolls-slowly
explanation: >-
  Platform DaemonSets are meant to replace 10% of their pods at once. Clusters that were updated
  from early releases can keep the old maxUnavailable of 1, because the operator did not apply that
  field to an existing DaemonSet; on many nodes each update then takes hours longer or times out.
next_steps:
  - text: Confirm the value. A pool's own maxUnavailable of 1 is a different setting, and right.
    command: oc get {object} -o jsonpath={.spec.updateStrategy}
  - text: "Update to a release whose operator repairs it: for the machine-config daemon, 4.8 or a late 4.7. On those, check that the operator is syncing."
    changes: true
references:
  - https://bugzilla.redhat.com/show_bug.cgi?id=1969681
  - https://github.com/openshift/machine-config-operator/blob/release-4.8/lib/resourcemerge/apps.go
examples:
  fires:
    - objects:
        - kind: ClusterOperator
          metadata: {name: machine-config}
          status:
            versions:
              - {name: operator, version: 4.7.16}
            conditions:
              - {type: Available, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: DaemonSet
          metadata: {name: machine-config-daemon, namespace: openshift-machine-config-operator}
          spec:
            updateStrategy:
              type: RollingUpdate
              rollingUpdate: {maxUnavailable: 1}
          status: {desiredNumberScheduled: 120, numberReady: 120}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: machine-config}
          status:
            versions:
              - {name: operator, version: 4.5.40}
            conditions:
              - {type: Available, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: DaemonSet
          metadata: {name: machine-config-daemon, namespace: openshift-machine-config-operator}
          spec:
            updateStrategy:
              type: RollingUpdate
              rollingUpdate: {maxUnavailable: 1}
          status: {desiredNumberScheduled: 120, numberReady: 120}
    - objects:
        - kind: ClusterOperator
          metadata: {name: machine-config}
          status:
            versions:
              - {name: operator, version: 4.7.16}
            conditions:
              - {type: Available, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: DaemonSet
          metadata: {name: machine-config-daemon, namespace: openshift-machine-config-operator}
          spec:
            updateStrategy:
              type: RollingUpdate
              rollingUpdate: {maxUnavailable: 10%}
          status: {desiredNumberScheduled: 120, numberReady: 120}
