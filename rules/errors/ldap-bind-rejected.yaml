id: ldap-bind-rejected
title: An LDAP server rejects a name or password
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot bind to LDAP: the credentials are rejected"
match:
  signature:
    classes: [ldap-credentials]
    general: true
explanation: >-
  Result code 49 means a wrong bind DN or password, of the search account or of the user. Active
  Directory adds the reason after "data": 52e is a wrong password, 532 an expired one, 533 a
  disabled account and 775 a locked one.
next_steps:
  - text: Try the same bindDN and password with ldapwhoami. Check that the bind password Secret has no trailing newline.
references:
  - https://github.com/go-ldap/ldap/blob/master/error.go
examples:
  fires:
    - message: 'error binding to cn=search for search phase: LDAP Result Code 49 "Invalid Credentials": 80090308: data 52e'
  quiet:
    - message: 'LDAP Result Code 32 "No Such Object"'
