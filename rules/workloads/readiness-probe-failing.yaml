id: readiness-probe-failing
title: A readiness probe fails
severity: error
grace: 10m
confidence: low
summary: "{subject} runs, but fails its readiness probe"
match:
  signature:
    patterns:
      - 'Readiness probe (?:failed|error)'
    about: [Pod]
explanation: >-
  The container is running and reports that it cannot serve, so it gets no traffic and its rollout
  waits. Its log usually names what it is waiting for.
next_steps:
  - text: Read the current log.
    command: oc logs -n {namespace} {name} --all-containers --tail=100
  - text: Read the probe's settings and its answer.
    command: oc describe {object}
  - text: Correct the probe's port or path, or what its answer says is not ready.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/prober/prober.go
examples:
  fires:
    - message: 'Readiness probe failed: Get "https://10.128.0.9:6443/healthz": dial tcp 10.128.0.9:6443: connect: connection refused'
  quiet:
    - message: 'Liveness probe failed: HTTP probe failed with statuscode: 500'
