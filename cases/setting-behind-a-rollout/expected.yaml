about: An operator rolls out pods that crash, a minute after a person edited its configuration.
verdict: failing
causes:
- subject: Console/cluster
  proof: logout
