id: volume-path-unusable
title: A path in a volume cannot be mounted
severity: error
grace: 10m
confidence: medium
summary: "{subject} mounts a path that is missing or of the wrong type"
match:
  signature:
    patterns:
      - 'failed to (?:prepare subPath|create subPath directory) for volumeMount "'
      - 'hostPath type check failed: '
      - 'error mounting "[^"]+" to rootfs at "[^"]+".*not a directory'
    general: true
    outranks: [volume-mount-failed]
explanation: >-
  A hostPath must exist on that node with the declared type. A subPath must be a key of the ConfigMap
  or Secret, or a directory that the kubelet can create; NFS with root_squash or a stale mount
  prevents that. A file cannot be mounted over a directory, nor a directory over a file.
next_steps:
  - text: Compare the pod's volumeMounts with what the volume holds.
  - text: Correct the path, subPath or type, or create the directory. Then create the pod again.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet_pods.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/volume/hostpath/host_path.go
  - https://github.com/opencontainers/runc/blob/main/libcontainer/rootfs_linux.go
examples:
  fires:
    - message: 'Error: failed to prepare subPath for volumeMount "config" of container "web"'
    - message: 'MountVolume.SetUp failed for volume "logs" : hostPath type check failed: /var/log/shop is not a directory'
  quiet:
    - message: 'MountVolume.SetUp succeeded for volume "config"'
