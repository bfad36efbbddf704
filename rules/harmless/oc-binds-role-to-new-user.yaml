id: oc-binds-role-to-new-user
title: oc gives a role to a user who has not logged in
severity: note
confidence: medium
summary: "This message is harmless by itself: the role is given, although the user has not logged in yet"
match:
  signature:
    patterns:
      - 'Warning: User ''[^'']+'' not found'
    harmless: true
explanation: >-
  A User object is created at the first login, so it does not exist yet. oc creates the role binding
  all the same, and it works when the user logs in. It matters only if the name is misspelt.
next_steps:
  - text: If the user has no access after logging in, compare the name with the list of users.
    command: oc get users
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/policy/modify_roles.go
examples:
  fires:
    - message: 'Warning: User ''alice'' not found'
  quiet:
    - message: 'Error from server (NotFound): users.user.openshift.io "alice" not found'
