id: volume-zone-conflict
title: A pod's volume is out of reach of every suitable node
severity: error
grace: 10m
confidence: medium
summary: "{subject} has a volume that no suitable node can reach"
match:
  signature:
    patterns:
      - 'node\(s\) (?:had volume node affinity conflict|had no available volume zone|didn''t match PersistentVolume''s node affinity)'
    about: [Pod]
explanation: >-
  The volume is tied to one zone or node, and no node there can take the pod. That node may have
  been removed or cordoned, or the pod has volumes in different zones.
next_steps:
  - text: Find the volume behind each claim.
    command: oc get pvc -n {namespace}
  - text: Compare the volume's node affinity with the nodes' zones.
    command: oc get nodes -L topology.kubernetes.io/zone
  - text: Bring back or add a node where the volume is.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding/binder.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumezone/volume_zone.go
examples:
  fires:
    - message: '0/6 nodes are available: 3 node(s) had volume node affinity conflict, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
    - message: '0/6 nodes are available: 6 node(s) didn''t match PersistentVolume''s node affinity.'
    - message: '0/6 nodes are available: 6 node(s) had no available volume zone.'
  quiet:
    - message: '0/6 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
