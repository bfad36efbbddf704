id: ci-step-timed-out
title: A step ran into its time limit
severity: error
grace: 10m
confidence: medium
summary: "{subject} was stopped at its time limit"
match:
  signature:
    patterns:
      - 'Process did not finish before \S+ timeout'
    on: [Step]
explanation: >-
  Prow stopped the step. Its last lines show what it was doing or waiting for.
next_steps:
  - text: Compare its duration with runs that passed, to see whether it hung or was only slow.
references:
  - https://github.com/kubernetes-sigs/prow/blob/main/pkg/entrypoint/run.go
examples:
  fires:
    - message: '{"component":"entrypoint","level":"error","msg":"Process did not finish before 4h0m0s timeout"}'
  quiet:
    - message: 'Process gracefully exited before 1h0m0s grace period'
