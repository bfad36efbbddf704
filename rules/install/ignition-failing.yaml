id: ignition-failing
title: A machine is stuck in Ignition
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} is stuck in Ignition, and has not booted"
match:
  check: ignition-failing
logs:
  - in: ^journal/(?:console|all|ignition)
    anchors: ["failed to fetch config", "Ignition failed", "failed to acquire config"]
    pattern: 'failed to (?:fetch|acquire) config: |Ignition failed: '
  - in: ^journal/(?:console|all|ignition)
    anchors: ["GET error: "]
    pattern: '^GET error: .*: '
  - in: ^journal/(?:console|all|ignition)
    anchors: ["GET result: "]
    pattern: '^GET result: (?:[A-NP-Z]|O[^K])'
  - in: ^journal/(?:console|all|ignition)
    anchors: ["GET result: OK", "Ignition finished successfully"]
    pattern: '^GET result: OK|Ignition finished successfully'
    effect: closes
explanation: >-
  Ignition fetches and applies a machine's configuration before anything else runs, and tries for
  ever. Its first attempts fail in healthy boots too; here the console ends with it still failing.
next_steps:
  - text: From the machine's network, fetch the address in the quoted line. The machine has no SSH yet.
  - text: Correct the address or the configuration that it quotes, and boot the machine afresh.
    changes: true
references:
  - https://github.com/coreos/ignition/blob/main/internal/resource/http.go
examples:
  fires:
    - cause: Host/bootstrap
      files:
        bootstrap-console.log: |
          [  905.2] ignition[712]: GET error: Get "https://files.example.com/b.ign": dial tcp 192.0.2.7:443: connect: no route to host
  quiet:
    - files:
        bootstrap-console.log: |
          [    5.2] ignition[712]: GET error: Get "https://files.example.com/b.ign": dial tcp 192.0.2.7:443: connect: no route to host
          [   10.2] ignition[712]: GET result: OK
