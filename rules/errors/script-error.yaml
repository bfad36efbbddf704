id: script-error
title: A shell script has an error
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} runs a script that fails: {error}"
match:
  signature:
    classes: [script-error]
    general: true
explanation: >-
  The script uses a variable that is not set, or the shell cannot parse it.
next_steps:
  - text: Read the line that the error names. Check what should set the variable, and whether the script or its inputs changed lately.
references:
  - https://git.savannah.gnu.org/cgit/bash.git/tree/error.c
examples:
  fires:
    - message: 'run.sh: line 12: REGION: unbound variable'
  quiet:
    - message: 'run.sh: line 4: jq: command not found'
