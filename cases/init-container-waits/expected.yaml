about: An init container never ends, and says what it waits for.
verdict: failing
causes:
- subject: Pod/shop/web
  proof: waiting for orders-db
