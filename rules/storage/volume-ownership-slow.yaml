id: volume-ownership-slow
title: Changing a volume's ownership is slow
severity: warning
grace: 10m
confidence: medium
summary: "The kubelet changes the group of every file in a volume, which delays the pod"
match:
  signature:
    patterns:
      - 'Setting volume ownership for \S+ (?:and fsGroup set|is taking longer than expected)'
    general: true
explanation: >-
  With fsGroup set, the kubelet visits every file each time it mounts the volume. This is only a
  warning. With very many files the pod can stay in ContainerCreating for a long time.
next_steps:
  - text: If the pod starts soon, do nothing.
  - text: Otherwise set fsGroupChangePolicy to OnRootMismatch in the pod's securityContext.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/volume/volume_linux.go
examples:
  fires:
    - message: 'Setting volume ownership for /var/lib/kubelet/pods/11111111-2222-4333-8444-555555555555/volumes/kubernetes.io~csi/pvc-1/mount and fsGroup set. If the volume has a lot of files then setting volume ownership could be slow'
  quiet:
    - message: 'fsGroupChangePolicy: OnRootMismatch'
