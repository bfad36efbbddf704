id: test-failed
title: Tests failed the job
severity: error
confidence: medium
summary: "{tests}: {said}"
match:
  check: test-failed
explanation: >-
  The quoted line is the test's own error, beneath what its framework adds. Tests that fail with the
  same error are one finding. Whether the product or the test is at fault takes a look at the test.
next_steps:
  - text: Read the test's whole failure, and the test's source at the line that it names.
  - text: See whether it fails in other jobs too, and since which payload or commit.
examples:
  fires:
    - files:
        junit.xml: |
          <testsuite name="e2e">
            <testcase name="shop sells"><failure>the cart is empty</failure></testcase>
          </testsuite>
  quiet:
    - files:
        junit.xml: |
          <testsuite name="e2e">
            <testcase name="shop sells"><failure>the cart is empty</failure></testcase>
            <testcase name="shop sells"></testcase>
          </testsuite>
