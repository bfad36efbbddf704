id: revision-rolled-out
title: A new revision of a static pod was rolled out
severity: warning
confidence: low
summary: "The {name} operator rolled out revision {revision}{trigger}"
match:
  check: revision-rolled-out
explanation: >-
  A changed setting or certificate makes a new revision, which restarts the static pod on each
  control-plane node in turn.
next_steps:
  - text: See the revision of each node.
    command: oc get clusteroperator {name}
examples:
  fires:
    - objects:
        - kind: Event
          involvedObject: {kind: Deployment, name: etcd-operator, namespace: openshift-etcd-operator}
          type: Normal
          reason: RevisionTriggered
          message: new revision 4 triggered by "configmap/etcd-pod has changed"
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
        - kind: Event
          involvedObject: {kind: Deployment, name: etcd-operator, namespace: openshift-etcd-operator}
          type: Normal
          reason: NodeCurrentRevisionChanged
          message: Updated node "a" from revision 3 to 4 because static pod is ready
          firstTimestamp: '2024-01-01T11:03:00Z'
          lastTimestamp: '2024-01-01T11:03:00Z'
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Deployment, name: etcd-operator, namespace: openshift-etcd-operator}
          type: Normal
          reason: RevisionTriggered
          message: new revision 4 triggered by "configmap/etcd-pod has changed"
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
