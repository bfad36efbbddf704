about: A pod cannot return to its volume, since one node lacks the topology label that its peers have.
verdict: failing
causes:
- subject: Node/b
  proof: disk.example.com/zone
