id: container-restarted
title: A container exited, and was started again
severity: warning
confidence: medium
summary: "A container of {subject} {why}"
match:
  check: container-restarted
explanation: >-
  It has run since. Kubernetes keeps only a container's last exit, and the log of that one run.
next_steps:
  - text: Read the log of the run that ended.
    command: oc logs -n {namespace} {name} --all-containers --previous
examples:
  fires:
    - objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          status:
            phase: Running
            containerStatuses:
              - name: main
                ready: true
                restartCount: 1
                state: {running: {startedAt: '2024-01-01T11:01:01Z'}}
                lastState:
                  terminated: {reason: OOMKilled, exitCode: 1, message: '', finishedAt: '2024-01-01T11:01:00Z'}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          status:
            phase: Running
            containerStatuses:
              - name: main
                ready: true
                restartCount: 1
                state: {running: {startedAt: '2024-01-01T11:01:01Z'}}
                lastState:
                  terminated: {reason: Error, exitCode: 1, message: stopping, finishedAt: '2024-01-01T11:01:00Z'}
