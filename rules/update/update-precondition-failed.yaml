id: update-precondition-failed
title: A precondition refuses the update
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The update is refused: a precondition failed with {why}"
match:
  signature:
    # The prefix leaves out the same words in the warning of a forced update.
    patterns:
      - '(?&precondition)\w+" failed because of "(?P<why>[^"]+)"'
    about: [ClusterVersion]
explanation: >-
  The cluster checks that an update is safe before it starts, and a check failed. Most often an
  operator reports Upgradeable=False, or an administrator must acknowledge a change. The cluster
  stays on its current version.
next_steps:
  - text: Read what blocks the update and how to clear it.
    command: oc adm upgrade
  - text: Clear that, or withdraw the request with oc adm upgrade --clear.
    changes: true
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/precondition.go
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/sync_worker.go
examples:
  fires:
    - message: 'Preconditions failed for payload loaded version="4.15.0" image="registry.example.com/release@sha256:1a2b": Precondition "ClusterVersionUpgradeable" failed because of "AdminAckRequired": An administrator must acknowledge the removed APIs.'
    - message: "Preconditions failed for payload loaded version=\"4.15.0\" image=\"registry.example.com/release@sha256:1a2b\": Multiple precondition checks failed:\n* Precondition \"ClusterVersionUpgradeable\" failed because of \"DegradedPool\": example\n* Precondition \"EtcdRecentBackup\" failed because of \"ControllerStarted\": example"
  quiet:
    - message: 'precondition warning for payload loaded version="4.15.0" image="registry.example.com/release@sha256:1a2b": Forced through blocking failures: Precondition "ClusterVersionUpgradeable" failed because of "DegradedPool": example'
