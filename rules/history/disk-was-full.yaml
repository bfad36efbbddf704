id: disk-was-full
title: A volume was full
severity: warning
confidence: high
summary: "{subject} could not write, since its volume or its node was full"
match:
  ended: {min_count: 5, lasts: 1m}
logs:
  - in: ^[^/]+/[^/]+/
    anchors: ["no space left on device"]
    pattern: '(?:write|mkdir|open|sync|preallocate) /\S+: no space left on device'
explanation: >-
  What it had to write meanwhile may be lost. The path in the line shows which volume it was.
next_steps:
  - text: See which volumes it has.
    command: oc describe {object}
examples:
  fires:
    - cause: Pod/shop/db-0
      objects:
        - {kind: Node, metadata: {name: a}}
      files:
        namespaces/shop/pods/db-0/db/db/logs/current.log: |
          2024-01-01T11:00:00Z write /data/wal: no space left on device
          2024-01-01T11:01:00Z write /data/wal: no space left on device
          2024-01-01T11:02:00Z write /data/wal: no space left on device
          2024-01-01T11:03:00Z write /data/wal: no space left on device
          2024-01-01T11:04:00Z write /data/wal: no space left on device
  quiet:
    - objects:
        - {kind: Node, metadata: {name: a}}
      files:
        namespaces/shop/pods/db-0/db/db/logs/current.log: |
          2024-01-01T11:00:00Z write /data/wal: no space left on device
