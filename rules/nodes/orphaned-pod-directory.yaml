id: orphaned-pod-directory
title: A deleted pod's directory cannot be removed
severity: warning
grace: 10m
confidence: medium
summary: "The kubelet cannot remove the volume directory of a pod that is gone"
match:
  signature:
    patterns:
      - '[Oo]rphaned pod "[^"]+" found, but '
    general: true
explanation: >-
  A volume directory was left under /var/lib/kubelet/pods, usually after a hard reboot or a failed
  unmount. The kubelet tries again every two seconds and fills the log. Running pods are not affected.
next_steps:
  - text: On the node, check whether anything is still mounted under that pod's directory.
    command: findmnt --list
  - text: If nothing is mounted there, remove the leftover files from the path that the message names.
    risk: Removing files under a volume that is still mounted deletes the volume's data.
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet_volumes.go
examples:
  fires:
    - message: 'orphaned pod "11111111-2222-4333-8444-555555555555" found, but failed to rmdir() volume at path /var/lib/kubelet/pods/11111111-2222-4333-8444-555555555555/volumes/kubernetes.io~csi/pvc-1: directory not empty'
    - message: 'Orphaned pod "11111111-2222-4333-8444-555555555555" found, but volume paths are still present on disk : There were a total of 1 errors similar to this.'
  quiet:
    - message: '"Cleaned up orphaned pod volumes dir" podUID="11111111-2222-4333-8444-555555555555"'
