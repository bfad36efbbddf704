about: The workers are cordoned, and an operator panics for a reason of its own.
input: ../../fixtures/two-causes
verdict: failing
causes:
- subject: Node/worker-*
  proof: unschedulable
- subject: Pod/openshift-monitoring/prometheus-operator-*
  proof: panic
