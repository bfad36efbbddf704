about: A serving certificate is missing, and only the Ready service-ca pod logs why.
verdict: failing
causes:
- subject: ValidatingWebhookConfiguration/policy
  proof: denied the request
