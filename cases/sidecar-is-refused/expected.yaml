about: Admission refuses a second container, and the template has only one.
verdict: failing
causes:
- subject: MutatingWebhookConfiguration/mesh
  proof: inject.example.com
