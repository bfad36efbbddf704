about: A DaemonSet fails on the two of three nodes that run another kernel.
verdict: failing
causes:
- subject: Node/*
  proof: 5.15.1
