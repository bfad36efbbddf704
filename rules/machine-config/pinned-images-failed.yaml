id: pinned-images-failed
title: A pool's pinned images cannot be set up
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot pin the images of its PinnedImageSets"
match:
  signature:
    patterns:
      - 'Failed to populate pinned image sets for pool'
    about: [MachineConfigPool]
explanation: >-
  The controller cannot work out which images the nodes of this pool must pull ahead and keep.
next_steps:
  - text: Read the sets.
    command: oc get pinnedimagesets -o yaml
  - text: Correct or delete the set that the message names.
    changes: true
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/pinnedimageset/pinned_image_set.go
examples:
  fires:
    - message: 'Failed to populate pinned image sets for pool worker: invalid selector'
  quiet:
    - message: 'All nodes are updated'
