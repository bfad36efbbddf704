about: An operator has been degraded for 20 minutes by a job whose error will not clear.
verdict: failing
causes:
- subject: Pod/openshift-image-registry/image-pruner-*
  proof: invalid reference format
