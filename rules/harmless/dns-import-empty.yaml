id: dns-import-empty
title: CoreDNS finds no optional configuration
severity: note
confidence: medium
summary: "This message is harmless by itself: CoreDNS has no custom configuration files to import"
match:
  signature:
    patterns:
      - 'No files matching import glob pattern'
    harmless: true
explanation: >-
  The Corefile imports optional files, and there are none. DNS works without them. It matters only
  if you added such a file and expect it to be used.
next_steps:
  - text: If a custom setting has no effect, compare its file name with the pattern in the line.
references:
  - https://coredns.io/plugins/import/
examples:
  fires:
    - message: '[WARNING] No files matching import glob pattern: custom/*.override'
  quiet:
    - message: 'plugin/forward: no nameservers found'
