about: Only the log of the pod that unpacks a bundle says why it failed.
verdict: failing
causes:
- subject: Subscription/shop/db
  proof: bigger than total allowed limit
