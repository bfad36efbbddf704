about: A pod has no node, so the Secret that it will mount is not what holds it up.
verdict: failing
causes:
- subject: Pod/shop/web
  proof: free ports
