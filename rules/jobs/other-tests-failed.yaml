id: other-tests-failed
title: More tests failed, in other ways
severity: error
confidence: low
summary: "{count} more tests fail, with other errors"
match:
  check: other-tests-failed
explanation: >-
  These also failed the job, and share no error with the causes before them. They may be
  independent, or follow from a disruption that the input does not show.
next_steps:
  - text: Read their errors once the first causes are dealt with.
examples:
  fires:
    - files:
        junit.xml: |
          <testsuite name="e2e">
            <testcase name="test cart"><failure>the cart is empty</failure></testcase>
            <testcase name="test shelf"><failure>the shelf is empty</failure></testcase>
            <testcase name="test till"><failure>the till is empty</failure></testcase>
            <testcase name="test store"><failure>the store is empty</failure></testcase>
          </testsuite>
  quiet:
    - files:
        junit.xml: |
          <testsuite name="e2e">
            <testcase name="test cart"><failure>the cart is empty</failure></testcase>
            <testcase name="test shelf"><failure>the cart is empty</failure></testcase>
            <testcase name="test till"><failure>the cart is empty</failure></testcase>
            <testcase name="test store"><failure>the cart is empty</failure></testcase>
          </testsuite>
