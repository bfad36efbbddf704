items:
- kind: Pod
  metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
  spec: {nodeName: a, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
  status:
    phase: Pending
    containerStatuses: [{name: db, state: {waiting: {reason: ContainerCreating}}}]
- kind: Event
  involvedObject: {kind: Pod, name: db, namespace: shop}
  type: Warning
  reason: FailedMount
  message: Multi-Attach error for volume "disk" Volume is already exclusively attached to one node
  lastTimestamp: '2024-01-01T11:58:00Z'
- {kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {volumeName: disk}, status: {phase: Bound}}
- {kind: PersistentVolume, metadata: {name: disk}}
- kind: VolumeAttachment
  metadata: {name: csi-1}
  spec: {nodeName: gone, source: {persistentVolumeName: disk}}
  status: {detachError: {message: the account may not detach disks}}
kind: List
