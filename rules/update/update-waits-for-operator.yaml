id: update-waits-for-operator
title: An install or an update waits for a cluster operator
severity: error
grace: 10m
confidence: low
summary: "The cluster version operator waits for an operator that is unhealthy or still updating"
match:
  signature:
    patterns:
      - '[Cc]luster operator \S+ (?:is (?:degraded|not available|still updating|updating versions)|has not yet (?:successfully rolled out|reported success))'
      - '[Ss]ome cluster operators are (?:still updating|not available)|Cluster operators [\w-]+(?:, [\w-]+)+ are (?:not available|degraded|updating)'
      - 'wait has exceeded 40 minutes for these operators|waiting up to 40 minutes on \S+|waiting on .* over \d+ minutes which is longer than expected'
      - 'Working towards \S+ (?:\d+ of \d+ done|\d+% complete)|the workload \S+ (?:has not yet successfully rolled out|cannot roll out)'
    general: true
explanation: >-
  A release is applied in order, and each step waits for its operators. This is normal for a while in an
  install or an update, and machine-config takes longest because it reboots nodes. If it lasts, the
  cause is in the named operator's own conditions. When several are named, start with etcd,
  kube-apiserver, network and ingress.
next_steps:
  - text: Read the message of each operator that is not available, is degraded or has the old version.
    command: oc get clusteroperators
  - text: Check that every node is Ready, and that the pools make progress.
    command: oc get nodes,machineconfigpools
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/task.go
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/status.go
  - https://github.com/openshift/cluster-version-operator/blob/release-4.5/pkg/cvo/internal/operatorstatus.go
examples:
  fires:
    - message: 'Unable to apply 4.14.2: the cluster operator monitoring is not available'
    - message: 'Working towards 4.14.2: 700 of 859 done (81% complete), waiting on machine-config'
  quiet:
    - message: 'Cluster version is 4.14.2'
