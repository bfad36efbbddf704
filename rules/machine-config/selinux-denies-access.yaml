id: selinux-denies-access
title: SELinux denied an access
severity: error
grace: 10m
confidence: medium
summary: "SELinux denied an access on a node"
match:
  signature:
    patterns:
      - 'avc:\s+denied\s+\{[^}]+\} for (?:.*permissive=0|[^\n]*tclass=\w+\s*$)'
      - 'SELinux is preventing \S+ from'
    general: true
explanation: >-
  The process in comm, with the label scontext, may not use the object with the label tcontext. For
  container_t, it is usually a hostPath or a volume without a container label. For a system service, a
  file is mislabelled or the node's policy is out of date. Healthy nodes log some denials too, so it
  matters only if that process fails.
next_steps:
  - text: On the node, list the recent denials.
    command: sudo ausearch -m avc -ts recent
  - text: >-
      Restore the label of a system file with restorecon. For a pod, use a volume that is relabelled, or
      label its own host directory container_file_t.
    risk: Relabelling a system directory for containers can break the node.
references:
  - https://github.com/torvalds/linux/blob/master/security/selinux/avc.c
# Seen in https://github.com/okd-project/okd/issues/1475
examples:
  fires:
    - message: 'audit[4455]: AVC avc:  denied  { read } for  pid=4455 comm="web" name="data" dev="sda4" ino=9438 scontext=system_u:system_r:container_t:s0:c6,c7 tcontext=system_u:object_r:var_lib_t:s0 tclass=dir permissive=0'
  quiet:
    - message: 'avc:  denied  { read } for  pid=4455 comm="web" tclass=dir permissive=1'
