id: logins-fail
title: Logins fail at the identity provider
severity: warning
confidence: medium
summary: "Logins through {subject} keep ending in an error"
match:
  episode: {min_count: 4}
logs:
  - in: ^openshift-authentication/oauth-openshift-
    anchors: ["AuthenticationError: "]
    pattern: 'AuthenticationError: '
    subject: {kind: OAuth, name: cluster}
explanation: >-
  A wrong password is not logged so. The OAuth server could not reach the identity provider, was
  refused by it, or could not map the identity to a user.
next_steps:
  - text: Read how the providers are set up.
    command: oc get oauth cluster -o yaml
references:
  - https://github.com/openshift/oauth-server/blob/master/pkg/server/errorpage/errorpage.go
examples:
  fires:
    - cause: OAuth/cluster
      files:
        namespaces/openshift-authentication/pods/oauth-openshift-1/oauth-openshift/oauth-openshift/logs/current.log: |
          2024-01-01T11:50:00Z E0101 11:50:00.000000       1 errorpage.go:28] AuthenticationError: Invalid client secret
          2024-01-01T11:51:00Z E0101 11:50:00.000000       1 errorpage.go:28] AuthenticationError: Invalid client secret
          2024-01-01T11:52:00Z E0101 11:50:00.000000       1 errorpage.go:28] AuthenticationError: Invalid client secret
          2024-01-01T11:53:00Z E0101 11:50:00.000000       1 errorpage.go:28] AuthenticationError: Invalid client secret
  quiet:
    - files:
        namespaces/openshift-authentication/pods/oauth-openshift-1/oauth-openshift/oauth-openshift/logs/current.log: |
          2024-01-01T11:50:00Z E0101 11:50:00.000000       1 errorpage.go:28] AuthenticationError: Invalid client secret
