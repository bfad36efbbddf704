id: host-name-unknown
title: A host name does not resolve
severity: error
grace: 10m
confidence: medium
summary: "{subject} needs {target}, which does not resolve"
match:
  signature:
    classes: [name-unknown]
explanation: >-
  DNS answered that there is no such name. The name is misspelt, its record or Service is missing,
  or the DNS servers that the nodes use do not know that zone.
next_steps:
  - text: Ask the DNS server for the name with dig, from where the client runs.
  - text: See which zones the cluster forwards, and where.
    command: oc get dns.operator.openshift.io default -o yaml
  - text: Create the record or Service, or correct the name where it is configured.
    changes: true
# Seen in https://github.com/openshift/hive/pull/1359
examples:
  fires:
    - kind: Pod
      message: 'dial tcp: lookup db.example.com on 172.30.0.10:53: no such host'
  quiet:
    - message: 'dial tcp: lookup oauth-openshift.apps.demo.example.com on 172.30.0.10:53: no such host'
