id: no-schedulable-workers
title: No worker accepts pods
severity: error
grace: 10m
persistent: true
confidence: high
summary: "No worker accepts pods: {bars}"
match:
  check: no-schedulable-workers
explanation: >-
  The nodes are Ready, but none takes new pods. Routers, the registry and monitoring run on workers,
  and authentication and the console need the routers.
next_steps:
  - text: See which nodes are closed, and why.
    command: oc get nodes -o custom-columns=NAME:.metadata.name,CORDONED:.spec.unschedulable,TAINTS:.spec.taints
  - text: "Leave the taint {taint} alone: {controller} lifts it when its work on the node is done. Find out why it has not."
  - text: Read the state of its operator.
    command: oc describe clusteroperator {operator}
  - text: Open the workers again, if the work that closed them is done.
    command: oc adm uncordon {cordoned}
    risk: Pods are scheduled there again, even if they are still being worked on.
    when: fit_for_pods
  - text: Remove the taint, if it is not meant to be on all the workers.
    command: oc adm taint node {name} {removable}-
    risk: Any pod may then run on nodes that were set aside.
examples:
  fires:
    - cause: Node/worker-0
      objects:
        - kind: Node
          metadata: {name: worker-0}
          spec: {unschedulable: true}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Node
          metadata: {name: worker-0}
          spec: {unschedulable: true}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Node
          metadata: {name: worker-1}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
