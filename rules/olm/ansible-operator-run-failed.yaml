id: ansible-operator-run-failed
title: A task of an Ansible-based operator failed
severity: error
grace: 10m
confidence: medium
summary: "A task of an Ansible-based operator failed"
match:
  signature:
    patterns:
      - 'event runner on failed'
    general: true
explanation: >-
  This line only says that the playbook for a custom resource failed. The reason is in the failed task's
  output, above it in the log. Usually the resource's spec has a wrong value, or the operator's service
  account lacks a permission.
next_steps:
  - text: Search the operator's log for "FAILED!", and read the Failure condition of the custom resource.
# Seen in https://github.com/operator-framework/operator-sdk/issues/4324
examples:
  fires:
    - message: '{"level":"error","msg":"Reconciler error","error":"event runner on failed"}'
  quiet:
    - message: 'Ansible-runner exited successfully'
