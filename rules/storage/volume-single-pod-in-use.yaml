id: volume-single-pod-in-use
title: Another pod uses this ReadWriteOncePod volume
severity: error
grace: 10m
confidence: medium
summary: "Another pod uses this ReadWriteOncePod volume"
match:
  signature:
    patterns:
      - 'ReadWriteOncePod access mode (?:and is )?already in[ -]use by another pod'
    general: true
explanation: >-
  Only one pod may use such a claim. A rolling update starts the new pod while the old one still runs,
  or there is more than one replica.
next_steps:
  - text: Find the other pod under Used By in oc describe pvc.
  - text: Use the Recreate strategy with one replica, or a claim for each replica.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/scheduler/framework/plugins/volumerestrictions/volume_restrictions.go
examples:
  fires:
    - message: 'volume uses the ReadWriteOncePod access mode and is already in use by another pod'
  quiet:
    - message: 'accessModes: [ReadWriteOncePod]'
