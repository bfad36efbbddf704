about: Before 4.11 a refused release enters the history. The operator that the refusal names is not slow.
verdict: failing
causes:
- subject: ClusterOperator/kube-scheduler
  proof: should not be upgraded
