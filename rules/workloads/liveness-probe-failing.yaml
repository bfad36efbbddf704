id: liveness-probe-failing
title: A liveness or startup probe fails
severity: error
grace: 10m
confidence: medium
summary: "{subject} keeps failing its liveness or startup probe"
match:
  signature:
    patterns:
      - '(?:Liveness|Startup) probe (?:failed|error)'
    about: [Pod]
explanation: >-
  The kubelet restarts a container that fails this probe too many times. The program may hang,
  start too slowly or wait on something else, or the probe may ask the wrong port or path.
next_steps:
  - text: Read the probe's settings and its answer.
    command: oc describe {object}
  - text: Read the end of the last run.
    command: oc logs {name} -n {namespace} -c {container} --previous --tail=100
  - text: Correct the probe's port or path. If the program is only slow, give it more time.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/prober/prober.go
examples:
  fires:
    - message: 'Liveness probe failed: HTTP probe failed with statuscode: 500'
    - message: 'Startup probe failed: Get "https://10.128.0.9:6443/healthz": dial tcp 10.128.0.9:6443: connect: connection refused'
  quiet:
    - message: 'Readiness probe failed: HTTP probe failed with statuscode: 500'
