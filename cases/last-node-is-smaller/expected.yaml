about: The one node that is left for a third replica takes far fewer pods than its peers.
verdict: failing
causes:
- subject: Node/c
  proof: 40
