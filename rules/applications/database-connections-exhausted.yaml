id: database-connections-exhausted
title: A database takes no more connections
severity: error
grace: 10m
confidence: high
summary: "{subject} is out of database connections"
match:
  signature:
    patterns:
      - '[:\]"] ?Too many connections\b'
      - 'sorry, too many clients already'
    about: [Pod]
    blame: {kind: Server, name: 3306 5432}
explanation: >-
  MySQL or PostgreSQL has reached max_connections, so each client that connects now fails. Either the
  limit was lowered, or the clients' pools together are larger than it.
next_steps:
  - text: Compare the server's max_connections with the sum of its clients' pool sizes.
  - text: Raise max_connections, or shrink the clients' pools.
    risk: A higher limit needs memory, and usually a restart of the database.
examples:
  fires:
    - cause: Pod/shop/db-0
      objects:
        - {kind: Pod, metadata: {name: db-0, namespace: shop}, spec: {containers: [{name: db, ports: [{containerPort: 5432}]}]}}
        - kind: Pod
          metadata: {name: web-0, namespace: shop}
          status:
            phase: Running
            containerStatuses:
              - {name: web, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {message: 'FATAL: sorry, too many clients already'}}}
    - message: 'java.sql.SQLNonTransientConnectionException: Too many connections'
  quiet:
    - message: 'too many open files'
