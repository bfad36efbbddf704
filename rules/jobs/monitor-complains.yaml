id: monitor-complains
title: The test run's monitor complains of an object
severity: error
confidence: low
summary: "{subject} fails the check \"{test}\""
match:
  check: monitor-complains
explanation: >-
  The monitor watches the cluster while the tests run, and then judges what it saw. The object may
  have recovered since. In an aggregated job, the reason is only in the single runs.
next_steps:
  - text: Find the object in the job's intervals, and see what else happened at that time.
  - text: Read its log in the job's gather, at that time.
examples:
  fires:
    - files:
        junit.xml: |
          <testsuite name="e2e">
            <testcase name="[Monitor:events] events should not repeat"><failure>event happened 90 times: namespace/openshift-dns pod/dns-default-1 - reason/Slow it is slow</failure></testcase>
          </testsuite>
  quiet:
    - files:
        junit.xml: |
          <testsuite name="e2e">
            <testcase name="[Monitor:events] events should not repeat"></testcase>
          </testsuite>
