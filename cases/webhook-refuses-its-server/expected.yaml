about: A webhook has no server, and refuses the very pod that would be one.
verdict: failing
causes:
- subject: ValidatingWebhookConfiguration/guard
  proof: no endpoints
