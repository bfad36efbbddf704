id: host-unreachable
title: A control-plane machine gave no logs
severity: error
persistent: true
confidence: low
summary: "Nothing could be collected from the control-plane machine {name}"
match:
  check: host-unreachable
logs:
  - in: ^installer/
    anchors: ["ssh: connect to host"]
    pattern: 'ssh: connect to host (?P<address>\S+) port 22: '
    subject: {kind: Node, name: "{address}"}
explanation: >-
  SSH starts only after Ignition has fetched the machine's configuration. A machine that gives no logs
  has most likely not booted that far, and only its console says why.
next_steps:
  - text: Save the machine's serial console beside the bundle, and run this again.
references:
  - https://github.com/openshift/installer/blob/main/data/data/bootstrap/files/usr/local/bin/installer-gather.sh
examples:
  fires:
    - cause: Node/192.0.2.11
      files:
        log-bundle-1/gather.log: |
          ssh: connect to host 192.0.2.11 port 22: Connection refused
  quiet:
    - files:
        log-bundle-1/gather.log: |
          Collecting info from 192.0.2.11
