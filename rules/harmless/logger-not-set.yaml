id: logger-not-set
title: A program has not set controller-runtime's logger
severity: note
confidence: medium
summary: "This message is harmless by itself: a library's log lines are dropped, and the stack trace is not a crash"
match:
  signature:
    patterns:
      - 'log\.SetLogger\(\.\.\.\) was never called'
    harmless: true
explanation: >-
  controller-runtime prints this once, with a stack trace, if a program uses it without giving it a
  logger. The program goes on, and only that library's log lines are lost.
next_steps:
  - text: If the program fails, look for another error. Its authors can silence this one by calling ctrl.SetLogger.
references:
  - https://github.com/kubernetes-sigs/controller-runtime/blob/main/pkg/log/log.go
examples:
  fires:
    - message: '[controller-runtime] log.SetLogger(...) was never called; logs will not be displayed.'
  quiet:
    - message: 'panic: logger is nil'
