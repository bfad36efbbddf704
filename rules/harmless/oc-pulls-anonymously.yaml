id: oc-pulls-anonymously
title: oc has no Docker login and pulls without one
severity: note
confidence: medium
summary: "This message is harmless by itself: public images need no login"
match:
  signature:
    patterns:
      - 'Reading docker config from \S+ failed: .{0,200}will attempt to pull image \S+ anonymously'
    harmless: true
explanation: >-
  oc cluster up looks for registry credentials, finds none, and pulls the public image. It matters
  only if the pull is then denied.
next_steps:
  - text: If the start fails, read the last error.
# Seen in https://github.com/minishift/minishift/issues/3230
examples:
  fires:
    - message: 'Reading docker config from /home/example/.docker/config.json failed: open /home/example/.docker/config.json: no such file or directory, will attempt to pull image registry.example.com/origin-cli:v3.11.0 anonymously'
  quiet:
    - message: 'Failed to pull image'
