id: runtime-pids-limit
title: A ContainerRuntimeConfig limits the processes of a container
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so a container may have only so many threads"
match:
  setting:
    kind: ContainerRuntimeConfig
    at: [spec.containerRuntimeConfig.pidsLimit]
    when: 'failed to create new OS thread|fatal error: newosproc|fork(?:/exec \S+|: retry)?: [Rr]esource temporarily unavailable'
    anywhere: true
    certain: true
explanation: >-
  Each thread counts as a process.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: ContainerRuntimeConfig/tuned
      objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {nodeName: a}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState:
                  terminated:
                    exitCode: 1
                    message: 'runtime: failed to create new OS thread (have 9 already; errno=11)'
        - {kind: ContainerRuntimeConfig, metadata: {name: tuned}, spec: {containerRuntimeConfig: {pidsLimit: 64}}}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {nodeName: a}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState:
                  terminated:
                    exitCode: 1
                    message: 'runtime: failed to create new OS thread (have 9 already; errno=11)'
        - {kind: ContainerRuntimeConfig, metadata: {name: tuned}}
