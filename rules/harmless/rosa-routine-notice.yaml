id: rosa-routine-notice
title: The rosa CLI prints a notice
severity: note
confidence: medium
summary: "This message is harmless by itself: the command goes on"
match:
  signature:
    patterns:
      - 'There is a newer release version ''[^'']+'', please consider updating'
      - 'In a future release STS will be the default mode|--sts flag won''t be necessary|--non-sts/--mint-mode flag will be necessary'
      - 'Account roles not created by ROSA CLI cannot be listed, updated, or upgraded|Hosted clusters deprecate the --multi-az flag'
    harmless: true
explanation: >-
  rosa prints notices about newer versions and changing defaults as warnings. They do not stop the
  command. A failure is a line that starts with E: or ERR:.
next_steps:
  - text: If the command failed, read its last line.
references:
  - https://github.com/openshift/rosa/blob/master/cmd/create/cluster/cmd.go
examples:
  fires:
    - message: 'W: In a future release STS will be the default mode.'
  quiet:
    - message: 'E: Failed to create cluster'
