id: logins-failed
title: Logins failed
severity: warning
confidence: medium
summary: "{subject} could not ask an identity provider, {count} times"
match:
  ended: {min_count: 5, lasts: 2m}
logs:
  - in: ^openshift-authentication/oauth-openshift-
    anchors: ["AuthenticationError: "]
    pattern: 'AuthenticationError: .*(?:dial tcp|x509: |LDAP Result Code|Client\.Timeout|: EOF)'
    subject: {kind: OAuth, name: cluster}
explanation: >-
  The OAuth server could not reach, trust or bind to an identity provider, so its users could not
  log in. No operator reports that.
next_steps:
  - text: See which providers there are.
    command: oc get oauth cluster -o yaml
examples:
  fires:
    - cause: OAuth/cluster
      objects: [{kind: Node, metadata: {name: a}}]
      files:
        namespaces/openshift-authentication/pods/oauth-openshift-1/oauth-openshift/oauth-openshift/logs/current.log: |
          2024-01-01T11:00:00Z AuthenticationError: something: EOF
          2024-01-01T11:01:00Z AuthenticationError: something: EOF
          2024-01-01T11:02:00Z AuthenticationError: something: EOF
          2024-01-01T11:03:00Z AuthenticationError: something: EOF
          2024-01-01T11:04:00Z AuthenticationError: something: EOF
  quiet:
    - objects: [{kind: Node, metadata: {name: a}}]
      files:
        namespaces/openshift-authentication/pods/oauth-openshift-1/oauth-openshift/oauth-openshift/logs/current.log: |
          2024-01-01T11:00:00Z AuthenticationError: something: EOF
