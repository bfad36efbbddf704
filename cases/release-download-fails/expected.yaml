about: ClusterVersion says only that a job ran out of time. The events of the job's pod say why.
verdict: failing
causes:
- subject: ClusterVersion/version
  proof: certificate has expired
