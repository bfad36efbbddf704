about: The API server rejects a value that an operator copied from its setting.
verdict: failing
causes:
- subject: ImagePruner/cluster
  proof: '*/0'
