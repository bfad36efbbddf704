id: volume-mount-failed
title: A volume cannot be mounted
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot mount volume {volume}"
match:
  signature:
    patterns:
      - 'M(?:ount|ap)Volume\.(?:MountDevice|WaitForAttach|NewMounter initialization|SetUpDevice|MapPodDevice) failed for volume "(?P<volume>[^"]+)"'
      - 'MountVolume\.SetUp failed for volume "(?P<volume>[^"]+)" : (?:rpc error|mount failed|kubernetes\.io/csi|hostPath type check failed)'
    about: [Pod]
    follows: [storage]
explanation: >-
  The node could not mount the volume. The storage server may be out of reach, the file system or
  path may be damaged or absent, or the driver may not be running on that node.
next_steps:
  - text: Read the error from the mount.
    command: oc describe {object}
  - text: See which drivers the node has.
    command: oc describe csinode {node}
  - text: Restore the node's storage driver, or correct the volume's settings, as the error says.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/volume/util/operationexecutor/operation_generator.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/volume/csi/csi_client.go
examples:
  fires:
    - message: 'MountVolume.MountDevice failed for volume "pvc-1a2b" : rpc error: code = Internal desc = the device is not ready'
    - message: 'MountVolume.SetUp failed for volume "share" : mount failed: exit status 32'
  quiet:
    - message: 'MountVolume.SetUp failed for volume "tls" : failed to sync secret cache: timed out waiting for the condition'
