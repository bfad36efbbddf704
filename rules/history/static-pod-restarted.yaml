id: static-pod-restarted
title: A member of the control plane was restarted
severity: note
confidence: medium
summary: "{program} was restarted in {subject}"
match:
  check: static-pod-restarted
explanation: >-
  Each new revision restarts etcd or the API server on one node after the other. Clients notice only
  where the other members cannot carry on, as in an install or on a single node.
next_steps:
  - text: See which revisions were rolled out.
    command: oc get events -n {namespace}-operator
examples:
  fires:
    - cause: Pod/openshift-etcd/etcd-a
      objects:
        - kind: Event
          involvedObject: {kind: Pod, name: etcd-a, namespace: openshift-etcd}
          type: Normal
          reason: Killing
          message: Stopping container etcd
          firstTimestamp: '2024-01-01T10:59:00Z'
          lastTimestamp: '2024-01-01T10:59:00Z'
        - kind: Pod
          metadata: {name: a, namespace: mail}
          status:
            phase: Running
            containerStatuses:
              - name: main
                ready: true
                restartCount: 1
                state: {running: {startedAt: '2024-01-01T11:01:01Z'}}
                lastState:
                  terminated:
                    reason: Error
                    exitCode: 1
                    message: leader election lost
                    finishedAt: '2024-01-01T11:01:00Z'
        - kind: Pod
          metadata: {name: a, namespace: shop}
          status:
            phase: Running
            containerStatuses:
              - name: main
                ready: true
                restartCount: 1
                state: {running: {startedAt: '2024-01-01T11:01:01Z'}}
                lastState:
                  terminated:
                    reason: Error
                    exitCode: 1
                    message: leader election lost
                    finishedAt: '2024-01-01T11:01:00Z'
        - kind: Pod
          metadata: {name: a, namespace: web}
          status:
            phase: Running
            containerStatuses:
              - name: main
                ready: true
                restartCount: 1
                state: {running: {startedAt: '2024-01-01T11:01:01Z'}}
                lastState:
                  terminated:
                    reason: Error
                    exitCode: 1
                    message: leader election lost
                    finishedAt: '2024-01-01T11:01:00Z'
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: etcd-a, namespace: openshift-etcd}
          type: Normal
          reason: Killing
          message: Stopping container etcd
          firstTimestamp: '2024-01-01T10:59:00Z'
          lastTimestamp: '2024-01-01T10:59:00Z'
