about: A Job ran out of time, and only its earlier events say that a quota refused its pod.
verdict: failing
causes:
- subject: ResourceQuota/openshift-marketplace/few
  proof: exceeded quota
