about: An unavailable operator quotes a used-up quota only in its Progressing condition. The install is young, but waiting will not help.
verdict: failing
causes:
- subject: ClusterOperator/image-registry
  proof: TooManyBuckets
