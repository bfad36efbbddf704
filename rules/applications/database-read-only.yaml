id: database-read-only
title: A database refuses writes
severity: error
grace: 10m
confidence: high
summary: "Writes fail at {subject}: the database is read-only"
match:
  signature:
    patterns:
      - 'server is running with the --(?:super-)?read-only option'
      - 'cannot execute [A-Z ]+ in a read-only transaction'
    about: [Pod]
    blame: {kind: Server, name: 3306 5432}
explanation: >-
  The server was set read-only, or the client has reached a replica in place of the primary.
next_steps:
  - text: See which member is the primary, and whether the clients' Service leads to it.
    command: oc get endpoints -n {namespace}
  - text: Point the clients at the primary, or take the server out of read-only mode once you know why it went there.
    changes: true
examples:
  fires:
    - cause: Pod/example/example
      message: 'The MySQL server is running with the --read-only option so it cannot execute this statement'
  quiet:
    - message: 'Read-only file system'
