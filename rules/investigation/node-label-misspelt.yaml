id: node-label-misspelt
title: A node's label is nearly the one that its peers have
severity: error
grace: 10m
confidence: medium
summary: "{subject} has the label {has}, where its peers have {wanted}, which {victim} selects"
match:
  check: node-label-misspelt
explanation: >-
  A selector needs the exact key and value, in the same case. The nodes that have them refuse the
  pod for other reasons, so it waits for this one.
next_steps:
  - text: See whether {has} is a typing mistake, or is true of this node.
    command: oc get node {name} --show-labels
  - text: Give the node the label of its peers.
    command: oc label node {name} {wanted} --overwrite
    risk: Whatever selects the label as it is now loses the node.
    when: same_word
examples:
  fires:
    - cause: Node/b
      objects:
        - &pod
          kind: Pod
          metadata: {name: web-1, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {nodeSelector: {tier: frontend}}
          status:
            phase: Pending
            conditions:
              - {type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: "0/2 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 1 node(s) didn't match pod anti-affinity rules."}
        - &fitting {kind: Node, metadata: {name: a, labels: {tier: frontend}}, status: &ready {conditions: [{type: Ready, status: 'True'}]}}
        - {kind: Node, metadata: {name: b, labels: {tier: Frontend}}, status: *ready}
  quiet:
    - objects: [*pod, *fitting, {kind: Node, metadata: {name: b, labels: {tier: backend}}, status: *ready}]
