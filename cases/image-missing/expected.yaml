about: An update waits for a pod whose image the registry lacks.
input: ../../fixtures/stuck-update
verdict: failing
causes:
- subject: Pod/openshift-console/downloads-*
  proof: manifest unknown
