id: managed-fields-not-updated
title: The API server cannot record who set a field
severity: note
confidence: medium
summary: "This message is harmless by itself: the write went through, but its managedFields were not updated"
match:
  signature:
    patterns:
      - '\[SHOULD NOT HAPPEN\] failed to update managedFields'
    harmless: true
explanation: >-
  The API server could not work out which manager owns which field, usually because the object does
  not fit its schema or has duplicate list entries. It stores the object all the same. It matters
  only if server-side apply fails for that object.
next_steps:
  - text: If applying the object fails, correct the field that the line names.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apimachinery/pkg/util/managedfields/internal/fieldmanager.go
examples:
  fires:
    - message: '"[SHOULD NOT HAPPEN] failed to update managedFields" err="failed to convert new object to smd typed: duplicate entries for key"'
  quiet:
    - message: 'failed to update status'
