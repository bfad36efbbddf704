id: installer-still-waiting
title: The installer is waiting for the cluster
severity: warning
grace: 10m
confidence: medium
summary: "The installer is still waiting for the cluster to come up"
match:
  signature:
    patterns:
      - 'Still waiting for the cluster to initialize'
      - 'Still waiting for the console route'
      - 'waiting for openshift-console URL'
    general: true
explanation: >-
  The installer prints its wait many times in every install, and the operators that it names change as
  they come up. It matters only when the same operators stay until the timeout. If these are ingress,
  authentication and console, look for missing workers, pending certificate requests and the *.apps
  DNS record.
next_steps:
  - text: See which operators are not available.
    command: oc get clusteroperators
  - text: Look for missing nodes and pending certificate requests.
    command: oc get nodes,csr
  - text: After a timeout the cluster may still finish. Go on waiting from the install directory.
    command: openshift-install wait-for install-complete
references:
  - https://github.com/openshift/installer/blob/main/cmd/openshift-install/create.go
examples:
  fires:
    - message: 'DEBUG Still waiting for the cluster to initialize: Working towards 4.14.1: 640 of 859 done (74% complete)'
  quiet:
    - message: 'DEBUG Cluster is initialized'
