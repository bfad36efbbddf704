id: kubelet-eviction-threshold
title: A KubeletConfig sets its own eviction thresholds
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so its nodes evict pods at other thresholds than usual"
match:
  setting:
    kind: KubeletConfig
    at: [spec.kubeletConfig.evictionHard, spec.kubeletConfig.evictionSoft]
    when: 'low on resource|has (?:disk pressure|insufficient memory)'
    anywhere: true
explanation: >-
  A high threshold makes a node report pressure and evict pods while it still has room.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: KubeletConfig/tuned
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
                lastState: {terminated: {exitCode: 1, message: 'The node was low on resource: memory.'}}
        - kind: KubeletConfig
          metadata: {name: tuned}
          spec: {kubeletConfig: {evictionHard: {memory.available: 12Gi}}}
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
                lastState: {terminated: {exitCode: 1, message: 'The node was low on resource: memory.'}}
        - {kind: KubeletConfig, metadata: {name: tuned}}
