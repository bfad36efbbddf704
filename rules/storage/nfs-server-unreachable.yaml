id: nfs-server-unreachable
title: A node cannot talk to an NFS server
severity: error
grace: 10m
confidence: medium
summary: "A node cannot reach the NFS server, or they share no NFS version"
match:
  signature:
    patterns:
      - 'mount\.nfs4?: (?:Connection timed out|Connection refused|No route to host|Protocol not supported|requested NFS version)'
    general: true
    outranks: [volume-mount-failed]
explanation: >-
  The server is down, a firewall blocks it, or it does not offer the NFS version in the mount options.
  NFSv4 needs TCP port 2049. NFSv3 also needs port 111 and the port of mountd.
next_steps:
  - text: From the node, check that port 2049 of the server answers. Then read the volume's server and mountOptions.
    command: oc get pv -o yaml
  - text: Open the ports for all nodes, or set nfsvers in mountOptions to a version that the server offers.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/volume/nfs/nfs.go
examples:
  fires:
    - message: "MountVolume.SetUp failed for volume \"share\" : mount failed: exit status 32\nOutput: mount.nfs: Connection timed out"
    - message: 'mount.nfs: Protocol not supported'
  quiet:
    - message: 'mount.nfs: trying text-based options ''vers=4.2,addr=192.0.2.9'''
