id: unit-failing
title: A systemd unit fails on a machine
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{unit} fails on {subject}"
match:
  check: unit-failing
logs:
  - in: ^journal/
    anchors: ["ailed to run kubelet", "ailed to run Kubelet", "Failed with result"]
    pattern: 'ailed to run [kK]ubelet|(?:kubelet|crio|ovs-configuration|machine-config-daemon-\w+)\.service: Failed with result'
  # systemd names a unit by its description here. Those with a digit are containers and sessions.
  - in: ^journal/all
    anchors: ["[1]: Failed to start "]
    pattern: '^Failed to start (?P<description>[A-Z][^0-9]*)\.$'
    subject: {kind: Unit, name: "{description}"}
  - in: ^journal/all
    anchors: ["[1]: Started ", "[1]: Finished "]
    pattern: '^(?:Started|Finished) (?P<description>[A-Z][^0-9]*)\.$'
    subject: {kind: Unit, name: "{description}"}
    effect: closes
  - in: ^journal/
    anchors: ["-- Reboot --", "-- Boot "]
    pattern: '^-- (?:Reboot|Boot \w+) --'
    subject: {kind: Boot, name: boot}
explanation: >-
  The journal ends with this unit failing, or trying again. Where several units of a machine fail,
  this is the one that the others need.
next_steps:
  - text: On the machine, over SSH or its console, read the unit's whole journal.
    command: sudo journalctl -b --no-pager -u {unit}
  - text: See which other units have failed there.
    command: systemctl list-units --state=failed
references:
  - https://github.com/openshift/installer/blob/main/docs/user/troubleshootingbootstrap.md
examples:
  fires:
    - cause: Node/worker-0
      files:
        journal.txt: |
          Jan 01 11:59:00 worker-0 crio[7]: time="2024-01-01 11:59:00Z" level=fatal msg="validating root config: bad storage driver"
          Jan 01 11:59:00 worker-0 systemd[1]: crio.service: Failed with result 'exit-code'.
  quiet:
    - files:
        journal.txt: |
          Jan 01 11:59:00 worker-0 systemd[1]: Started Kubernetes Kubelet.
