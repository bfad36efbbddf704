about: A pod has fitted nowhere since a KubeletConfig took most of the nodes' memory.
verdict: failing
causes:
- subject: KubeletConfig/reserve
  proof: 13Gi
