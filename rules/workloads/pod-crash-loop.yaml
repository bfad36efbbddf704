id: pod-crash-loop
title: A container keeps crashing
severity: error
grace: 10m
summary: "Container {container} of {subject} keeps crashing"
match:
  check: pod-crash-loop
explanation: >-
  The container starts and then exits, and the kubelet waits longer before each new try. The last
  complaint in the log of the run that crashed usually says why.
next_steps:
  - text: Read the log of the run that crashed.
    command: oc logs {name} -n {namespace} -c {container} --previous
  - text: Read its state and recent events.
    command: oc describe {object}
examples:
  fires:
    - cause: Pod/shop/web-1
      objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state:
                  waiting: {reason: CrashLoopBackOff}
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state:
                  running: {}
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
