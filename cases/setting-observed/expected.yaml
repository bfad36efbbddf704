about: An operator fails two minutes after it took up a setting whose edit left no other trace.
verdict: failing
causes:
- subject: APIServer/cluster
  proof: tls-1.3
