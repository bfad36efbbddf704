about: A webhook points the images of new pods at a registry that lacks them.
verdict: failing
causes:
- subject: MutatingWebhookConfiguration/mirror
  proof: cache.example.com
