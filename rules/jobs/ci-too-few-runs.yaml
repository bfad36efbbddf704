id: ci-too-few-runs
title: Too few runs of an aggregated job gave results
severity: error
grace: 10m
confidence: high
summary: "Too few of the aggregated runs gave results"
match:
  signature:
    patterns:
      - '[Ww]e require at least (?:\d+|three) attempts'
    on: [Step]
    shared: too few runs
explanation: >-
  An aggregated job judges each test over several runs, and fails every test that too few runs
  reached. These tests may not have failed anywhere.
next_steps:
  - text: Triage the single runs that gave no results, with mgtriage batch. Most failed in the CI system or the install.
references:
  - https://github.com/openshift/ci-tools/blob/main/pkg/jobrunaggregator/jobrunaggregatoranalyzer/pass_fail.go
examples:
  fires:
    - message: 'Passed 4 times, failed 0 times, skipped 0 times: we require at least 6 attempts to have a chance at success'
  quiet:
    - message: 'Passed 1 times, failed 9 times.'
