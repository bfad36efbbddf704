id: node-updating
title: A node's update is taking long
severity: error
grace: 60m
confidence: low
summary: "{subject} is still draining or updating"
match:
  check: node-updating
explanation: >-
  A drain, an OS update and a reboot take about 15 minutes together. For the first 30 this is
  routine, and so are the pods that it displaces.
next_steps:
  - text: See which pods are still there.
    command: oc get pods -A --field-selector spec.nodeName={name}
  - text: See what the drain is waiting for. Before 4.11, read the node's machine-config-daemon instead.
    command: oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller --tail=100
examples:
  fires:
    - cause: Node/worker-0
      objects:
        - kind: Node
          metadata:
            name: worker-0
            annotations: {machineconfiguration.openshift.io/state: Working}
          spec:
            unschedulable: true
            taints:
              - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2024-01-01T11:00:00Z'}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Node
          metadata:
            name: worker-0
            annotations: {machineconfiguration.openshift.io/state: Working}
          spec:
            unschedulable: true
            taints:
              - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2024-01-01T11:50:00Z'}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Node
          metadata: {name: worker-1}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          status:
            phase: Pending
            conditions:
              - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', reason: Unschedulable, message: '0/2 nodes are available: 1 node(s) were unschedulable, 1 node(s) didn''t match pod
                  anti-affinity rules.'}
