id: microshift-data-version-differs
title: MicroShift cannot use data from another version
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "MicroShift cannot use data from another version"
match:
  signature:
    patterns:
      - 'executable \(\S+\) is (?:older than|too recent compared to) existing data'
      - 'upgrade from "\d[^"]*" to "\d[^"]*" is blocked'
      - 'version upgrade detected with custom feature gates|detected invalid changes in feature gate configuration'
explanation: >-
  MicroShift compares its version with the data in /var/lib/microshift before it starts. It refuses a
  downgrade, a jump over too many minor versions, and an update of a host that has custom feature
  gates.
next_steps:
  - text: Compare microshift version with the file /var/lib/microshift/version.
  - text: Install the version that wrote the data, then update in supported steps. For a downgrade, restore a backup made by the older version.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/pkg/admin/prerun/version.go
examples:
  fires:
    - message: 'executable (4.15.0) is older than existing data (4.16.0): migrating data to older version is not supported'
  quiet:
    - message: 'Version metadata is up to date'
