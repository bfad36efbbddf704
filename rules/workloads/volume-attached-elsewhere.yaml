id: volume-attached-elsewhere
title: A volume is still attached to another node
severity: error
grace: 10m
confidence: high
summary: "{subject} waits for volume {volume}, which is attached to another node"
match:
  signature:
    patterns:
      - 'Multi-Attach error for volume "(?P<volume>[^"]+)"'
    about: [Pod]
    follows: [Node]
explanation: >-
  The volume can be attached to one node at a time, and another node still has it. An older pod is
  still using it, or its node went down without releasing it.
next_steps:
  - text: See where the volume is attached.
    command: oc get volumeattachments
  - text: Find the other pod that uses the claim.
    command: oc get pods -n {namespace} -o wide
  - text: Stop that pod or recover its node. Force a detach only once that node is powered off.
    risk: Two nodes that write to one volume corrupt it.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/controller/volume/attachdetach/reconciler/reconciler.go
examples:
  fires:
    - message: 'Multi-Attach error for volume "pvc-1a2b" Volume is already exclusively attached to one node and can''t be attached to another'
  quiet:
    - message: 'AttachVolume.Attach failed for volume "pvc-1a2b" : disk not found'
