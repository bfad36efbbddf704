id: certificate-expires-soon
title: A certificate is close to its expiry
severity: warning
confidence: high
reported: before-update
before_update: risk
summary: "The certificate in {subject} {when}"
match:
  check: certificate-expires-soon
explanation: >-
  It has less than an eighth of its life and less than 30 days left, so nothing has renewed it in
  time. An update restarts everything that uses it.
next_steps:
  - text: See who issued it.
    command: oc describe {object}
  - text: Renew it before the update.
    changes: true
examples:
  fires:
    - update_to: "4.15"
      objects:
        - {kind: Secret, metadata: {name: signer, namespace: shop, annotations: {auth.openshift.io/certificate-not-before: '2023-01-05T00:00:00Z', auth.openshift.io/certificate-not-after: '2024-01-05T00:00:00Z'}}}
    - update_to: "4.15"
      objects:
        - {kind: Secret, metadata: {name: web-tls, namespace: shop}, data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJMRENCMzZBREFnRUNBaFEvUTU4SUtFb0p0eStmYUFmUHk0Smpoc1NMOXpBRkJnTXJaWEF3RERFS01BZ0dBMVVFQXd3QllUQWVGdzB5TXpBeE1EVXdNREF3TURCYUZ3MHlOREF4TURVd01EQXdNREJhTUF3eENqQUlCZ05WQkFNTUFXRXdLakFGQmdNclpYQURJUUNnbFpCbFR1TDkwNDVTWEZjY2V6Z0hmeUFPQjVNK0xzVllqSzFxVUZxbmpLTlRNRkV3SFFZRFZSME9CQllFRkNxQ3ZCd0FPZ2hJOU9JQU4zZWRESlJsNElzdE1COEdBMVVkSXdRWU1CYUFGQ3FDdkJ3QU9naEk5T0lBTjNlZERKUmw0SXN0TUE4R0ExVWRFd0VCL3dRRk1BTUJBZjh3QlFZREsyVndBMEVBaG9wYmxUcnVyaCtGdUZNazZlWDlFT3V2MGtKbmMxcUlsakk1TDkwV1NHUGdVZDNpeWx0MkdpY3VBb0Y4anhHTDdIRDdCRWdibkdBNk83ZGlRaGl0Q3c9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}}
  quiet:
    - update_to: "4.15"
      objects:
        - {kind: Secret, metadata: {name: signer, namespace: shop, annotations: {auth.openshift.io/certificate-not-before: '2024-01-01T00:00:00Z', auth.openshift.io/certificate-not-after: '2024-01-02T00:00:00Z'}}}
    - update_to: "4.15"
      objects:
        - {kind: Secret, metadata: {name: signer, namespace: shop, annotations: {auth.openshift.io/certificate-not-before: '2023-06-01T00:00:00Z', auth.openshift.io/certificate-not-after: '2024-06-01T00:00:00Z'}}}
