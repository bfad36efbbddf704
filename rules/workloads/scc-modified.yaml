id: scc-modified
title: A default SCC was changed
severity: warning
reported: as-observation
summary: "{subject} differs from how it is shipped"
match:
  check: scc-modified
explanation: >-
  Platform pods rely on the default SecurityContextConstraints as shipped. A changed priority, user
  strategy or grant can put them under another SCC when they next restart, which is often during an
  update.
next_steps:
  - text: Read it in full.
    command: oc get {object} -o yaml
  - text: Give the workload that needed the change an SCC of its own, and only then restore this one.
    risk: Pods that rely on the change are refused when they are next created.
examples:
  fires:
    - objects:
        - kind: SecurityContextConstraints
          metadata: {name: hostaccess}
          priority: 50
          runAsUser: {type: MustRunAsRange}
          readOnlyRootFilesystem: false
  quiet:
    - objects:
        - kind: SecurityContextConstraints
          metadata: {name: hostaccess}
          priority: null
          runAsUser: {type: MustRunAsRange}
          readOnlyRootFilesystem: false
