id: container-cannot-change-owner
title: A container may not change the owner or mode of its files
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A container may not change the owner or mode of its files"
match:
  signature:
    patterns:
      - 'chown: changing ownership of \S+ Operation not permitted'
      - 'chmod: changing permissions of \S+ Operation not permitted'
      - 'unable to chown \S+ Operation not permitted'
    outranks: [container-permission-denied]
explanation: >-
  The image's start script expects to be root or to own the folder. Under the restricted SCC it runs as
  a random user, and the root of a volume belongs to root. On NFS, root_squash refuses the change even
  to root, and SMB shares do not support it.
next_steps:
  - text: Check the pod's user and SCC, and the type of the volume at that path.
  - text: Turn off the chart's volume permissions step and keep the data in a subfolder of the volume, or use an image built for arbitrary UIDs. On NFS, set the owner on the server.
    changes: true
# Seen in https://github.com/docker-library/postgres/issues/361
# Seen in https://github.com/bitnami/charts/issues/22701
# Seen in https://github.com/just-containers/s6-overlay/issues/427
examples:
  fires:
    - message: 'chown: changing ownership of ''/var/lib/data'': Operation not permitted'
    - message: 'chmod: changing permissions of ''/var/lib/data'': Operation not permitted'
    - message: 's6-chown: fatal: unable to chown /run: Operation not permitted'
  quiet:
    - message: 'changed ownership of ''/data'''
