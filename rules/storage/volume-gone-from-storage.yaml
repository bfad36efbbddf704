id: volume-gone-from-storage
title: The disk behind a volume is gone
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The disk behind {subject} does not exist any more"
match:
  signature:
    patterns:
      - 'AttachVolume\.\w+ failed for volume "(?P<volume>[^"]+)".*(?:code = NotFound desc = (?:Could not find disk|[Vv]olume)|InvalidVolume\.NotFound)'
    about: [Pod]
    blame: {kind: PersistentVolume, name: "{volume}"}
explanation: >-
  The storage system does not know the disk that this PersistentVolume points at. It was deleted
  outside Kubernetes, or lies in another account or project. A bound claim never gets a new volume
  by itself.
next_steps:
  - text: Look up the volume's handle in the storage system, and in its audit log.
    command: oc get pv {name} -o yaml
  - text: Restore the disk from a snapshot. If its data can be done without, delete the claim and its pod, so that a new volume is made.
references:
  - https://github.com/container-storage-interface/spec/blob/master/spec.md#controllerpublishvolume-errors
examples:
  fires:
    - message: 'AttachVolume.Attach failed for volume "pvc-1" : rpc error: code = NotFound desc = Could not find disk Key{"pvc-1", zone: "a"}'
      cause: PersistentVolume/pvc-1
    - message: 'AttachVolume.Attach failed for volume "pvc-1" : rpc error: code = Internal desc = Could not attach volume "vol-1" to node "i-1": InvalidVolume.NotFound: The volume does not exist.'
  quiet:
    - message: 'AttachVolume.Attach failed for volume "pvc-1" : rpc error: code = NotFound desc = Instance "i-1" not found'
