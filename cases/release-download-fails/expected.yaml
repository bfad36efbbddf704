about: ClusterVersion says only that a job ran out of time. The events of the job's pod say why.
verdict: failing
causes:
- subject: Pod/openshift-cluster-version/version-*
  proof: certificate has expired
