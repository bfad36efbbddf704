id: identity-claims-rejected
title: An identity provider's answer is not accepted
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} refuses a login because of what the identity provider says about the user"
match:
  signature:
    patterns:
      - 'could not retrieve id claim for|id_token did not contain a (?:''sub''|hd) claim|no id_token returned in'
      - 'non-200 response from UserInfo'
      - 'is not a member of any allowed (?:organizations|teams)'
      - 'id_token hd claim \(\S+ did not match hostedDomain'
explanation: >-
  The user logged in at the provider, but its answer lacks a claim that OpenShift needs, or the user
  is outside the allowed organizations, teams or domain. For OpenID Connect, the scopes or claim
  names usually do not match the provider's client. For GitHub, the organization may not have
  approved the OAuth application.
next_steps:
  - text: Compare the claims, scopes and allowed groups with what the provider sends.
    command: oc get oauth cluster -o yaml
references:
  - https://github.com/openshift/oauth-server/blob/master/pkg/oauth/external/openid/openid.go
  - https://github.com/openshift/oauth-server/blob/master/pkg/oauth/external/github/github.go
examples:
  fires:
    - message: 'AuthenticationError: User dev is not a member of any allowed organizations [example] (user is a member of [])'
  quiet:
    - message: 'User dev is a member of organizations [example]'
