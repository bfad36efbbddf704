id: volume-not-yet-reported
title: The kubelet has not yet reported a volume as in use
severity: note
confidence: medium
summary: "This message is harmless by itself: the mount is retried after the node's next status update"
match:
  signature:
    patterns:
      - 'Volume has not been added to the list of VolumesInUse'
    harmless: true
explanation: >-
  The kubelet first lists a volume in its node's status and then mounts it, so this appears briefly for
  every attached volume. It would last only if the node could not update its status.
next_steps:
  - text: If the pod stays in ContainerCreating, read its FailedMount and FailedAttachVolume events.
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/volume/util/operationexecutor/operation_generator.go
examples:
  fires:
    - message: 'Volume has not been added to the list of VolumesInUse in the node''s volume status'
  quiet:
    - message: 'MountVolume.SetUp failed'
