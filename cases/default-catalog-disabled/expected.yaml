about: A Subscription needs a default catalog that someone has switched off.
verdict: failing
causes:
- subject: OperatorHub/cluster
  proof: disabled
