id: container-command-not-found
title: A container's command is not in its image
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} runs a command that is not in its image"
match:
  signature:
    patterns:
      - 'executable file (?:\S+ )?not found in \$PATH'
      - 'executable file `[^`]+` not found'
      - 'exec: "[^"]+": stat \S+: no such file or directory'
    about: [Pod]
explanation: >-
  The runtime cannot find the program that the container is told to run. The command and the image
  do not belong together, or a volume is mounted over the program.
next_steps:
  - text: Compare the command, the image and the mounts.
    command: oc describe {object}
  - text: Correct the command or the image in the workload that owns the pod.
    changes: true
# Seen in https://github.com/opencontainers/runc/issues/4713
# Seen in https://github.com/containers/crun/issues/1664
examples:
  fires:
    - message: 'container create failed: runc create failed: unable to start container process: exec: "web": executable file not found in $PATH'
    - message: 'container create failed: executable file `web` not found in $PATH: No such file or directory'
    - message: 'container create failed: runc create failed: unable to start container process: exec: "/usr/bin/web": stat /usr/bin/web: no such file or directory'
    - message: 'container create failed: executable file `/usr/bin/web` not found: No such file or directory'
  quiet:
    - message: 'open /etc/web/config.yaml: no such file or directory'
