id: crc-daemon-unreachable
title: The CRC daemon does not answer
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The CRC daemon is not running or does not answer"
match:
  signature:
    patterns:
      - 'Is ''crc daemon'' running\?'
      - 'expected crcDaemon task to be'
      - 'crc daemon won.t be autostarted'
explanation: >-
  CRC needs its background daemon for the network of the virtual machine. crc setup installs it as a
  user service or scheduled task. It is missing after an update without crc setup, or it cannot start
  in this login session.
next_steps:
  - text: Read crcd.log in the .crc folder of your home directory.
  - text: Run crc setup again, or run crc daemon in a second terminal.
    changes: true
references:
  - https://github.com/crc-org/crc/blob/main/pkg/crc/daemonclient/client.go
examples:
  fires:
    - message: 'Is ''crc daemon'' running? Cannot reach daemon API: Get "http://unix/api/version": dial unix /home/user/.crc/crc-http.sock: connect: connection refused'
  quiet:
    - message: 'INFO Checking if the daemon task is running'
