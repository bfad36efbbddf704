id: workers-not-running
title: Too few worker machines are running
severity: error
grace: 10m
confidence: medium
summary: "{subject} is waiting for worker machines, of which {running} are running"
match:
  signature:
    patterns:
      - 'minimum worker replica count \(\d+\) not yet met: current running replicas (?P<running>\d+)'
    about: [ClusterOperator]
    follows: [Machine, CertificateSigningRequest]
explanation: >-
  The workers' Machines exist, but have not become nodes. Without workers the routers cannot run, and
  authentication, the console and monitoring fail with them.
next_steps:
  - text: See how far each machine has come.
    command: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  - text: Read what the provider answered.
    command: oc logs -n openshift-machine-api deployment/machine-api-controllers -c machine-controller --tail=100
  - text: Correct what the provider refuses, or what keeps the machines from joining.
    changes: true
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/operator/sync.go
examples:
  fires:
    - message: 'Failed when progressing towards operator: 4.16.8 because minimum worker replica count (2) not yet met: current running replicas 0, waiting for [worker-a worker-b]'
  quiet:
    - message: 'Cluster Machine API Operator is available at operator: 4.16.8'
