about: Of two AdminNetworkPolicies that cover a database, the one that comes first denies its caller.
verdict: failing
causes:
- subject: AdminNetworkPolicy/first
  proof: Deny
