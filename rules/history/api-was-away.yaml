id: api-was-away
title: The API server was away
severity: warning
follows: [kube-apiserver, etcd]
confidence: medium
summary: "The API server was away, and {count} containers exited for a lost lease"
match:
  check: api-was-away
explanation: >-
  Controllers renew a lease every few seconds, and exit when they cannot. When many do so at once,
  the API server or etcd did not answer for about two minutes.
next_steps:
  - text: See what etcd and the API servers did just before.
examples:
  fires:
    - cause: Service/default/kubernetes
      objects:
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
