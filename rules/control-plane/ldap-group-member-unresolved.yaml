id: ldap-group-member-unresolved
title: LDAP group sync cannot find a member
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot sync a group because a member is missing or outside the user query"
match:
  signature:
    patterns:
      - 'would search outside of the base dn specified'
      - 'refers to a non-existent entry'
      - 'membership lookup for user "[^\n]*" failed because of "[^\n]*did not return any results'
explanation: >-
  A group lists a member that the users query cannot return. The member is outside
  usersQuery.baseDN, is a nested group, or was deleted from the directory. A base DN that is
  mistyped gives the same error.
next_steps:
  - text: Compare the DN in the message with the base DNs in the sync configuration.
  - text: Correct or widen the base DN. To skip such members, set tolerateMemberOutOfScopeErrors or tolerateMemberNotFoundErrors.
    risk: Skipped members are removed from the OpenShift group and lose its access.
references:
  - https://github.com/openshift/oc/blob/main/vendor/github.com/openshift/library-go/pkg/security/ldapquery/errors.go
examples:
  fires:
    - message: 'search for entry with dn="cn=dev,ou=guests,dc=example,dc=com" would search outside of the base dn specified (dn="ou=users,dc=example,dc=com")'
  quiet:
    - message: 'group/developers synced'
