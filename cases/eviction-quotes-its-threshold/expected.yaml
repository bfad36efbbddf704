about: A node is under memory pressure at the very threshold that an old KubeletConfig sets.
verdict: failing
causes:
- subject: KubeletConfig/headroom
  proof: 12Gi
