id: volume-attach-failed
title: A volume cannot be attached
severity: error
grace: 10m
confidence: medium
summary: "{subject} waits for volume {volume}, which cannot be attached"
match:
  signature:
    patterns:
      - 'AttachVolume\.\w+ failed for volume "(?P<volume>[^"]+)"'
    about: [Pod]
    follows: [storage]
explanation: >-
  The storage system did not attach the disk to the pod's node. The disk may be gone or in use
  elsewhere, or the driver's controller may be down. A timeout waiting for the external-attacher means
  that the controller pod did not complete the VolumeAttachment, and its log says why.
next_steps:
  - text: Read the error from the driver.
    command: oc describe {object}
  - text: See where the volume is attached.
    command: oc get volumeattachments
  - text: Stop the pod or the machine that still holds the volume, or lift what the provider's error names.
    risk: Detaching a volume that is in use can corrupt it.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/volume/util/operationexecutor/operation_generator.go
examples:
  fires:
    - message: 'AttachVolume.Attach failed for volume "pvc-1a2b" : timed out waiting for external-attacher of disk.example.com CSI driver to attach volume vol-1'
  quiet:
    - message: 'AttachVolume.Attach succeeded for volume "pvc-1a2b"'
