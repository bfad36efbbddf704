id: workload-repels-pod
title: Another workload's anti-affinity keeps a pod out
severity: error
grace: 10m
confidence: high
summary: "{subject} has an anti-affinity that keeps {victim} off its nodes"
match:
  check: workload-repels-pod
explanation: >-
  Anti-affinity works both ways: the scheduler keeps a pod away from any running pod whose own rule
  selects it. This rule's selector takes in more than its own replicas.
next_steps:
  - text: Look at its podAntiAffinity.
    command: oc get {object} -o yaml
  - text: Narrow the rule's selector and namespaces to the pods that it is meant for.
    risk: Its pods are replaced.
examples:
  fires:
    - cause: Pod/mail/portal
      objects:
        - &node {kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a}}}
        - kind: Pod
          metadata: {name: web-1, namespace: shop, labels: {tier: front}}
          status:
            phase: Pending
            conditions:
              - type: PodScheduled
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: "0/1 nodes are available: 1 node(s) didn't satisfy existing pods anti-affinity rules."
        - kind: Pod
          metadata: {name: portal, namespace: mail}
          spec:
            nodeName: a
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - {labelSelector: {matchLabels: {tier: front}}, namespaces: [shop], topologyKey: kubernetes.io/hostname}
          status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
  quiet:
    - objects:
        - *node
        - kind: Pod
          metadata: {name: web-1, namespace: shop, labels: {tier: front}}
          status:
            phase: Pending
            conditions:
              - type: PodScheduled
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: "0/1 nodes are available: 1 node(s) didn't satisfy existing pods anti-affinity rules."
        - kind: Pod
          metadata: {name: portal, namespace: mail}
          spec:
            nodeName: a
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - {labelSelector: {matchLabels: {tier: front}}, namespaces: [mail], topologyKey: kubernetes.io/hostname}
          status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
