id: volume-limit-reached
title: A node cannot attach another volume
severity: error
grace: 10m
confidence: medium
summary: "{subject} needs a volume, and the node that it could run on can attach no more"
match:
  signature:
    patterns:
      - 'node\(s\) exceed max volume count'
    about: [Pod]
    outranks: [volume-zone-conflict]
explanation: >-
  Each CSI driver says how many volumes a node can attach, and the scheduler keeps to that.
next_steps:
  - text: Compare each node's allocatable count.
    command: oc get csinodes -o yaml
  - text: Move other pods with volumes away, or add a node in the volume's zone.
    changes: true
examples:
  fires:
    - message: '0/3 nodes are available: 1 node(s) exceed max volume count, 2 node(s) had volume node affinity conflict.'
  quiet:
    - message: '0/3 nodes are available: 3 node(s) had volume node affinity conflict.'
