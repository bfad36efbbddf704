about: Lookups reach the name servers, which an admin policy keeps from their upstream.
verdict: failing
causes:
- subject: AdminNetworkPolicy/no-link-local
  proof: 169.254.0.0/16
