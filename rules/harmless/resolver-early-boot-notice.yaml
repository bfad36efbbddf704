id: resolver-early-boot-notice
title: systemd-resolved has no host name yet, or is not used
severity: note
confidence: medium
summary: "This message is harmless by itself: names are resolved without it"
match:
  signature:
    patterns:
      - 'Failed to determine the local hostname and LLMNR/mDNS names, ignoring'
      - 'Activation request for ''org\.freedesktop\.resolve1'' failed: The systemd unit ''dbus-org\.freedesktop\.resolve1\.service'' could not be found'
    harmless: true
explanation: >-
  Early in the boot there is no host name to announce. Where systemd-resolved is off, NetworkManager
  writes resolv.conf itself. A real DNS fault shows as a failed lookup of a name.
next_steps:
  - text: If lookups fail, check the servers in /etc/resolv.conf.
# Seen in https://github.com/okd-project/okd/issues/1919
examples:
  fires:
    - message: 'systemd-resolved[1705]: Failed to determine the local hostname and LLMNR/mDNS names, ignoring: No such device or address'
  quiet:
    - message: 'systemd-resolved[1705]: Failed to start manager'
