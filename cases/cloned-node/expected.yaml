about: The pods of one node do not answer. It is a clone of another, with the same identity.
verdict: failing
causes:
- subject: Node/b
  proof: c10e
