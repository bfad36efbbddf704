id: argument-unknown
title: A program does not know an argument
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} is given an argument that it does not accept: {error}"
match:
  signature:
    classes: [bad-flag]
    general: true
explanation: >-
  The argument is misspelt, or the program is of an older or newer version than the script or manifest that starts
  it.
next_steps:
  - text: Compare the arguments with the --help of exactly this version of the program.
references:
  - https://github.com/golang/go/blob/master/src/flag/flag.go
examples:
  fires:
    - message: 'flag provided but not defined: -leader-elect'
  quiet:
    - message: 'starting with flag -leader-elect'
