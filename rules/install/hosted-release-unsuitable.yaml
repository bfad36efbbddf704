id: hosted-release-unsuitable
title: The release image does not fit the hosted cluster
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that the release image does not fit the hosted cluster"
match:
  signature:
    patterns:
      - 'NodePool version \S+ cannot be higher than the HostedCluster version'
      - 'y-stream (?:downgrade|upgrade) from \S+ to \S+ is not |releases before 4\.8 are not supported'
      - 'NodePool CPU arch, \S+ is not supported by the HostedCluster payload type|multi-arch hosted cluster is not enabled and '
      - 'version mismatch detected, CLI: \S+ Operator: '
explanation: >-
  HyperShift refuses this combination. A NodePool cannot be newer than its control plane, and a
  cluster cannot go back a minor version. Nodes of another CPU architecture need a multi-architecture
  release. The hcp CLI should come from the same release as the operator.
next_steps:
  - text: See the versions that the operator supports.
    command: oc get configmap supported-versions -n hypershift -o yaml
  - text: Choose a fitting release image, and update the HostedCluster before its NodePools.
    changes: true
references:
  - https://github.com/openshift/hypershift/blob/main/support/supportedversion/version.go
examples:
  fires:
    - message: 'NodePool version 4.17.1 cannot be higher than the HostedCluster version 4.16.9'
  quiet:
    - message: 'Release image is valid'
