id: ldap-request-refused
title: An LDAP server refuses a request
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} fails on {error}"
match:
  signature:
    classes: [ldap-refused]
    general: true
explanation: >-
  Code 32 means that the base DN or entry does not exist, 34 that a DN is malformed, 4 that a search
  needs paging, 8 and 13 that the server requires TLS, 1 often that it requires a bind, and 200 that
  the network or TLS failed.
next_steps:
  - text: Run the same search with ldapsearch, using the URL, base DN, filter and bind DN of the configuration.
references:
  - https://github.com/go-ldap/ldap/blob/master/error.go
examples:
  fires:
    - message: 'LDAP Result Code 32 "No Such Object": '
  quiet:
    - message: 'LDAP Result Code 49 "Invalid Credentials": '
