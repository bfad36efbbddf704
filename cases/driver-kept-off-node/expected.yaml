about: A CSI driver's DaemonSet does not tolerate the node of a pod that needs it.
verdict: failing
causes:
- subject: DaemonSet/csi/files-node
  proof: gpu
