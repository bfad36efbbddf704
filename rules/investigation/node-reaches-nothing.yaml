id: node-reaches-nothing
title: Calls time out from one node or zone
severity: error
grace: 10m
summary: "{subject} says it is Ready, but the calls of unrelated pods time out from there"
match:
  check: node-reaches-nothing
explanation: >-
  Every pod whose calls time out runs on this node, or on nodes that share something which the
  others lack. That points at their route, firewall or subnet rather than at what they call.
next_steps:
  - text: Look at the node's routes, and compare them with those of a node that is well.
    command: oc debug node/{name} -- chroot /host ip route
  - text: Check the route table and the security rules of its subnet.
  - text: Give the node the routes and firewall rules that its peers have.
    changes: true
examples:
  fires:
    - cause: Node/master-0
      objects:
        - {kind: Node, metadata: {name: master-0}}
        - {kind: Node, metadata: {name: master-1}}
        - kind: ClusterOperator
          metadata: {name: insights}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:40:00Z', message: 'dial tcp 192.0.2.1:443: i/o timeout'}
        - kind: Pod
          metadata: {name: a-1, namespace: openshift-insights, ownerReferences: [{kind: DaemonSet, name: a}]}
          spec: {nodeName: master-0}
        - kind: Pod
          metadata: {name: b-1, namespace: openshift-insights, ownerReferences: [{kind: DaemonSet, name: b}]}
          spec: {nodeName: master-0}
        - kind: Pod
          metadata: {name: c-1, namespace: openshift-insights, ownerReferences: [{kind: DaemonSet, name: c}]}
          spec: {nodeName: master-0}
      files:
        namespaces/openshift-insights/pods/a-1/a/a/logs/current.log: |
          2024-01-01T11:40:00Z error: dial tcp 192.0.2.1:443: i/o timeout
          2024-01-01T11:50:00Z error: dial tcp 192.0.2.1:443: i/o timeout
        namespaces/openshift-insights/pods/b-1/b/b/logs/current.log: |
          2024-01-01T11:40:00Z error: dial tcp 192.0.2.2:443: i/o timeout
          2024-01-01T11:50:00Z error: dial tcp 192.0.2.2:443: i/o timeout
        namespaces/openshift-insights/pods/c-1/c/c/logs/current.log: |
          2024-01-01T11:40:00Z error: dial tcp 192.0.2.3:443: i/o timeout
          2024-01-01T11:50:00Z error: dial tcp 192.0.2.3:443: i/o timeout
  quiet:
    - objects:
        - {kind: Node, metadata: {name: master-0}}
        - {kind: Node, metadata: {name: master-1}}
        - kind: ClusterOperator
          metadata: {name: insights}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:40:00Z', message: 'dial tcp 192.0.2.1:443: i/o timeout'}
        - kind: Pod
          metadata: {name: a-1, namespace: openshift-insights, ownerReferences: [{kind: DaemonSet, name: a}]}
          spec: {nodeName: master-0}
        - kind: Pod
          metadata: {name: b-1, namespace: openshift-insights, ownerReferences: [{kind: DaemonSet, name: b}]}
          spec: {nodeName: master-0}
        - kind: Pod
          metadata: {name: c-1, namespace: openshift-insights, ownerReferences: [{kind: DaemonSet, name: c}]}
          spec: {nodeName: master-1}
      files:
        namespaces/openshift-insights/pods/a-1/a/a/logs/current.log: |
          2024-01-01T11:40:00Z error: dial tcp 192.0.2.1:443: i/o timeout
          2024-01-01T11:50:00Z error: dial tcp 192.0.2.1:443: i/o timeout
        namespaces/openshift-insights/pods/b-1/b/b/logs/current.log: |
          2024-01-01T11:40:00Z error: dial tcp 192.0.2.2:443: i/o timeout
          2024-01-01T11:50:00Z error: dial tcp 192.0.2.2:443: i/o timeout
        namespaces/openshift-insights/pods/c-1/c/c/logs/current.log: |
          2024-01-01T11:40:00Z error: dial tcp 192.0.2.3:443: i/o timeout
          2024-01-01T11:50:00Z error: dial tcp 192.0.2.3:443: i/o timeout
