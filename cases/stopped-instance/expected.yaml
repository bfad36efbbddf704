about: A node has fallen silent, and its Machine shows that the instance was stopped.
verdict: failing
causes:
- subject: Node/b
  proof: stopped
