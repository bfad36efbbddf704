about: The pod that downloads a release is too young to be a fault of its own, and says why the update does not start.
verdict: failing
causes:
- subject: Pod/openshift-cluster-version/version-*
  proof: No space left on device
