id: database-credentials-rejected
title: A database rejects an application's credentials
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{workload} cannot log in to its database as {user}"
match:
  signature:
    patterns:
      - 'Access denied for user ''(?P<user>[^'']+)''@'
      - 'password authentication failed for user "(?P<user>[^"]+)"'
    about: [Pod]
explanation: >-
  The server answers, and refuses this user or password. A server keeps the password with which its
  volume was first made, whatever its Secret says later.
next_steps:
  - text: See where the pod takes its credentials from, and compare them with the server's.
    command: oc describe {object}
  - text: Correct the credentials of {user} where the pod takes them from, and restart it.
    changes: true
examples:
  fires:
    - message: "Access denied for user 'shop'@'192.0.2.7' (using password: YES)"
  quiet:
    - message: 'pull access denied'
