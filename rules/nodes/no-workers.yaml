id: no-workers
title: The cluster has no workers
severity: error
reported: when-linked
summary: "The cluster has no workers, and its control plane takes no ordinary pods"
match:
  check: no-workers
explanation: >-
  Routers, the registry and monitoring need a worker, or a control plane that is schedulable. Either
  no worker was asked for, or none has joined.
next_steps:
  - text: See whether workers were asked for, and how far they got.
    command: oc get machinesets.machine.openshift.io,machines.machine.openshift.io -n openshift-machine-api
  - text: See whether any is waiting to join.
    command: oc get csr
  - text: For a cluster that is meant to have none, set spec.mastersSchedulable in schedulers.config.openshift.io/cluster.
    changes: true
examples:
  fires:
    - cause: Node/master-0
      objects:
        - kind: Node
          metadata:
            name: master-0
            labels: {node-role.kubernetes.io/master: ''}
          spec:
            taints:
              - {key: node-role.kubernetes.io/master, effect: NoSchedule}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          status:
            phase: Pending
            conditions:
              - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', reason: Unschedulable, message: '0/1 nodes are available: 1 node(s) had untolerated taint(s).'}
  quiet:
    - objects:
        - kind: Node
          metadata:
            name: master-0
            labels: {node-role.kubernetes.io/master: ''}
          spec:
            taints:
              - {key: node-role.kubernetes.io/master, effect: NoSchedule}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
