id: default-scc-changed
title: A changed default SecurityContextConstraints blocks the update
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The update is refused: {subject} differs from its default"
match:
  signature:
    patterns:
      - '(?&precondition)(?s:.*)Default SecurityContextConstraints object\(s\) have mutated \[(?P<scc>[\w.-]+)'
    about: [ClusterVersion]
    blame: {kind: SecurityContextConstraints, name: "{scc}"}
    outranks: [update-barred-by-operator]
explanation: >-
  Some 4.3 releases refuse to update while a default constraint is changed, because later releases
  overwrite such changes. Adding a user or group to the constraint counts as a change. The message
  lists every changed one.
next_steps:
  - text: Look for added users, groups or permissions.
    command: oc get scc {name} -o yaml
  - text: Move the changes to a constraint of your own or to a role binding, then restore the default.
    changes: true
# Seen in https://github.com/redhat-cop/ocp4-helpernode/issues/46
# Seen in https://github.com/RedHat-EMEA-SSA-Team/hetzner-ocp4/issues/96
examples:
  fires:
    - cause: SecurityContextConstraints/anyuid
      message: 'Precondition "ClusterVersionUpgradeable" failed because of "DefaultSecurityContextConstraints_Mutated": Cluster operator kube-apiserver cannot be upgraded: DefaultSecurityContextConstraintsUpgradeable: Default SecurityContextConstraints object(s) have mutated [anyuid privileged]'
  quiet:
    - message: 'Cluster operator kube-apiserver cannot be upgraded: DefaultSecurityContextConstraintsUpgradeable: Default SecurityContextConstraints object(s) have mutated [anyuid privileged]'
