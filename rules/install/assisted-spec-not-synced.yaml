id: assisted-spec-not-synced
title: The assisted service does not accept a spec
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that the assisted service does not accept a spec"
match:
  signature:
    patterns:
      - 'The Spec could not be synced due to (?:an input|backend) error'
      - 'No OS images are available for version|The cluster currently has \d+ agents with spec error'
    general: true
explanation: >-
  The AgentClusterInstall, InfraEnv or Agent was stored, but the service could not apply it. An input
  error is a wrong value or a missing referenced object. A backend error is often a release image that
  cannot be pulled. The AgentServiceConfig must also list an OS image for the release's version and
  architecture.
next_steps:
  - text: Read the SpecSynced condition.
    command: oc describe agentclusterinstalls -A
  - text: Check osImages and the mirror settings.
    command: oc get agentserviceconfig agent -o yaml
references:
  - https://github.com/openshift/assisted-service/blob/master/api/v1beta1/agent_types.go
examples:
  fires:
    - message: 'The Spec could not be synced due to an input error: No OS images are available for version 4.17 and architecture x86_64'
  quiet:
    - message: 'The Spec has been successfully applied'
