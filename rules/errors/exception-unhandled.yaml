id: exception-unhandled
title: A program stops on an error that it does not handle
severity: error
grace: 10m
confidence: low
summary: "{subject} stops on {error}"
match:
  signature:
    classes: [exception]
    general: true
explanation: >-
  The program did not handle this error. The last "Caused by" of a Java trace, and the last line of
  a Python one, is the innermost.
next_steps:
  - text: Read the end of its last run.
    command: oc logs {name} -n {namespace} -c {container} --previous --tail=100
  - text: Find the top frame that belongs to the program itself, and check the setting or data that it was reading.
references:
  - https://docs.python.org/3/library/traceback.html
examples:
  fires:
    - message: 'KeyError: ''REGION'''
  quiet:
    - message: 'ConnectionRefusedError: [Errno 111] Connection refused'
