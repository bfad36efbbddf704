about: A bug's text shows a pod that lacks its Secret.
input: ../../fixtures/paste.md
verdict: failing
causes:
- subject: Secret/shop/orders-db
  proof: not found
