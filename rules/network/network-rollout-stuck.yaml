id: network-rollout-stuck
title: The network operator waits for its pods
severity: error
grace: 10m
confidence: low
summary: "{subject} waits for the pods of {network_workload}"
match:
  signature:
    patterns:
      - '(?:DaemonSet|Deployment|StatefulSet) "/?(?P<network_workload>openshift-[\w-]+/[\w-]+)" (?:rollout is not making progress|is not available \(awaiting|is waiting for other operators)'
    general: true
explanation: >-
  Some pods of a network component are not ready. That is normal while nodes join, reboot or update.
  If it lasts, a node is usually not ready, or the pod on one node crashes. A deleted machine whose
  Node object remains has the same effect.
next_steps:
  - text: Look for a node that is not ready.
    command: oc get nodes
  - text: Find the pod that is not ready, and read its log.
    command: oc get pods -n openshift-ovn-kubernetes -o wide
  - text: Check Multus too.
    command: oc get pods -n openshift-multus -o wide
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/statusmanager/pod_status.go
examples:
  fires:
    - message: 'DaemonSet "/openshift-multus/multus" rollout is not making progress - last change 2024-01-01T11:00:00Z'
  quiet:
    - message: 'daemon set "multus" successfully rolled out'
