id: assisted-agent-not-approved
title: Discovered hosts wait for approval
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that discovered hosts wait for approval"
match:
  signature:
    patterns:
      - 'The installation is pending on the approval of \d+ agents|The agent is not approved'
      - 'The installation is on hold\. To unhold set holdInstallation'
    general: true
explanation: >-
  A host that boots the discovery image appears as an Agent, and is not used until it is approved.
  Hosts with a matching BareMetalHost are approved automatically. An install also waits while
  holdInstallation is true.
next_steps:
  - text: Check that each Agent is a host that you expect.
    command: oc get agents -A
  - text: Set spec.approved to true on those Agents, or holdInstallation to false on the AgentClusterInstall.
    changes: true
references:
  - https://github.com/openshift/assisted-service/blob/master/api/v1beta1/agent_types.go
examples:
  fires:
    - message: 'The installation is pending on the approval of 3 agents'
  quiet:
    - message: 'The agent is ready to begin the installation'
