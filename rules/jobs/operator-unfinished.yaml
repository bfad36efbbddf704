id: operator-unfinished
title: An operator had not finished when the job gave up
severity: error
confidence: low
summary: "{subject} had not finished rolling out when the job gave up"
match:
  check: operator-unfinished
explanation: >-
  The install or update waited for this operator. What it says that it waits for is the furthest
  lead that the job's own output gives.
next_steps:
  - text: Add the job's must-gather or gather-extra to this input, and run this again.
examples:
  fires:
    - files:
        junit.xml: |
          <testsuite name="e2e">
            <testcase name="Cluster should remain functional during upgrade"><failure>Cluster did not complete upgrade: waiting on network</failure></testcase>
          </testsuite>
  quiet:
    - files:
        junit.xml: |
          <testsuite name="e2e">
            <testcase name="Cluster should remain functional during upgrade"></testcase>
          </testsuite>
