id: smb-mount-denied
title: A file server rejects a mount's credentials
severity: error
grace: 10m
confidence: medium
summary: "The file server rejects the credentials for an SMB mount"
match:
  signature:
    patterns:
      - 'mount error\(13\): Permission denied'
    general: true
    outranks: [volume-mount-failed, container-permission-denied, file-permission-denied]
explanation: >-
  The name, password, domain or storage account key in the volume's Secret is wrong or was rotated.
  The server may also refuse the node's network or the authentication method. This is not about file
  permissions in the pod.
next_steps:
  - text: Find the Secret that the volume uses, and check it against the server.
    command: oc get pv -o yaml
  - text: On the node, read the status that the server returned.
    command: journalctl -k --grep CIFS
  - text: Correct the Secret, or allow the nodes' network on the share.
    changes: true
# Seen in https://github.com/kubernetes-csi/csi-driver-smb/issues/250
# Seen in https://github.com/Azure/AKS/issues/2383
examples:
  fires:
    - message: "MountVolume.MountDevice failed for volume \"share\" : rpc error: code = Internal desc = mount failed: exit status 32\nOutput: mount error(13): Permission denied"
  quiet:
    - message: 'open /mnt/share/a: Permission denied'
