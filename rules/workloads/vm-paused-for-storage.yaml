id: vm-paused-for-storage
title: A virtual machine's volume has too little space
severity: error
grace: 10m
confidence: medium
summary: "A virtual machine's volume has too little space"
match:
  signature:
    patterns:
      - 'VM Paused due to not enough space on volume'
      - 'not enough space, demanded size'
    general: true
explanation: >-
  The storage behind the disk is full. A thin pool or file system may be full even though the guest sees
  free space, and a file system volume needs room beyond the disk's own size.
next_steps:
  - text: Check the claim's usage and the storage system's free space.
    command: oc get pvc -A
  - text: Expand the claim or the pool, then unpause the machine.
    changes: true
references:
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-launcher/notify-client/client.go
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/host-disk/host-disk.go
examples:
  fires:
    - message: 'Warning IOerror VM Paused due to not enough space on volume: root'
    - message: 'unable to create disk.img, not enough space, demanded size 10 B is bigger than available space 9 B'
  quiet:
    - message: 'VM unpaused'
