about: An operator has been degraded for 20 minutes by a job whose error will not clear.
verdict: failing
causes:
- subject: ReplicaSet/shop/web-1
  proof: invalid reference format
