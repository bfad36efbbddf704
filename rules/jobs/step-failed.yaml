id: step-failed
title: A step of the CI job failed
severity: error
confidence: medium
summary: "{subject} failed: {said}"
match:
  check: step-failed
explanation: >-
  This is the first step that failed. The quoted line is its most telling error before its clean-up
  began. Later steps often fail in its wake.
next_steps:
  - text: Read the step's log above the quoted line.
  - text: See whether other jobs fail with the same words. If they began together, look for a change to the step or to what it uses.
examples:
  fires:
    - files:
        build-log.txt: |
          INFO[2024-01-01T11:00:00Z] Running step e2e-conf.
          no zone is free
          INFO[2024-01-01T11:01:00Z] Step e2e-conf failed after 1m0s.
  quiet:
    - files:
        build-log.txt: |
          INFO[2024-01-01T11:00:00Z] Running step e2e-conf.
          INFO[2024-01-01T11:01:00Z] Step e2e-conf succeeded after 1m0s.
