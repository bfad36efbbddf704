id: identity-mapping-failed
title: An identity cannot be mapped to a user
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot finish a login because the identity cannot be mapped to a user"
match:
  signature:
    patterns:
      - 'cannot be claimed by identity "[^"]+" because it is already mapped to'
      - 'lookup of user for "[^"]+" failed'
      - '^Could not (?:create|find) user\.?\s*$'
explanation: >-
  The provider accepted the login, but OpenShift cannot tie the identity to a User. With
  mappingMethod claim, a User of that name already belongs to another identity, often after a
  provider was renamed or replaced. With lookup, nobody has created the mapping. An Identity left
  behind by a deleted User also blocks the login.
next_steps:
  - text: Compare the users with their identities.
    command: oc get users,identities
  - text: If both identities are the same person, delete the stale Identity and User, or set mappingMethod to add.
    risk: Whoever logs in under that name gets all of its role bindings.
references:
  - https://github.com/openshift/oauth-server/blob/master/pkg/userregistry/identitymapper/strategy_claim.go
  - https://github.com/openshift/oauth-server/blob/master/pkg/userregistry/identitymapper/lookup.go
examples:
  fires:
    - message: 'AuthenticationError: user "dev" cannot be claimed by identity "ldap:ZGV2" because it is already mapped to [htpasswd:dev]'
    - message: 'Could not create user.'
  quiet:
    - message: 'could not create user namespace'
