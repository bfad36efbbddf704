id: static-pod-installer-failed
title: A new control-plane revision cannot be installed
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot install its new revision on a node"
match:
  signature:
    patterns:
      - '\d+ nodes are failing on revision \d+'
      - 'InstallerPod\w+Degraded: Pod "[^"]+" on node "'
    about: [ClusterOperator]
explanation: >-
  Each revision is copied to a node by an installer pod, which failed or has not started. The
  operator retries, so a failure that lasts points at that node's kubelet, runtime or network.
next_steps:
  - text: Read the error and the node that it names.
    command: oc describe {object}
  - text: Find the installer pod and read its log.
    command: oc get pods -A -l app=installer -o wide
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/installer/installer_controller.go
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/installerstate/installer_state_controller.go
examples:
  fires:
    - message: "NodeInstallerDegraded: 1 nodes are failing on revision 7:\nNodeInstallerDegraded: installer: timed out waiting for the condition"
    - message: 'InstallerPodContainerWaitingDegraded: Pod "installer-7-master-0" on node "master-0" container "installer" is waiting since 2024-05-02 10:00:00 +0000 UTC because ContainerCreating'
  quiet:
    - message: 'NodeInstallerProgressing: 1 node is at revision 7; 2 nodes are at revision 8'
