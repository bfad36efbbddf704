id: volumes-not-mounted-in-time
title: A pod's volumes are not mounted in time
severity: error
grace: 10m
confidence: medium
summary: "{subject} still waits for volumes: {volumes}"
match:
  signature:
    patterns:
      - 'unmounted volumes=\[(?P<volumes>[^\]]+)\]'
    general: true
    outranks: [wait-timed-out]
explanation: >-
  The kubelet writes this summary every two minutes while a volume is not ready. Only the "unmounted"
  list matters. The reason is in another FailedMount or FailedAttachVolume event: often a missing
  Secret or ConfigMap, a disk that is attached to another node, or a storage server that does not
  answer.
next_steps:
  - text: Read the pod's other events.
    command: oc get events --field-selector type=Warning --namespace={namespace?}
  - text: See whether the disk is attached.
    command: oc get volumeattachments
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/volumemanager/volume_manager.go
# Seen in https://github.com/kubernetes/kubernetes/issues/108963
examples:
  fires:
    - message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data kube-api-access-abcde]: timed out waiting for the condition'
  quiet:
    - message: '"All volumes are attached and mounted for pod" pod="shop/web-0"'
