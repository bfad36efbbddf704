id: certificate-untrusted
title: A certificate is not trusted
severity: error
grace: 10m
confidence: medium
summary: "{subject} does not trust a certificate that it is shown"
match:
  signature:
    classes: [certificate-untrusted]
    outranks: [apps-route-unreachable, pod-sandbox-failed]
explanation: >-
  The certificate's issuer is not in the bundle that the client trusts. A custom certificate may
  lack its chain, its authority may be missing from the cluster's trusted bundle, or a proxy may
  be inspecting the traffic.
next_steps:
  - text: Find the address in the error.
    command: oc describe {object}
  - text: See which bundle spec.trustedCA names.
    command: oc get proxy cluster -o yaml
  - text: If the issuer is one that you expect, add its CA certificate to the trust store of the client, and make the server send its whole chain.
    risk: Whoever holds that CA's key can then pose as any server.
references:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
examples:
  fires:
    - message: 'RouteHealthDegraded: failed to GET route (https://console-openshift-console.apps.demo.example.com): Get "https://console-openshift-console.apps.demo.example.com": tls: failed to verify certificate: x509: certificate signed by unknown authority'
  quiet:
    - message: 'Internal error occurred: failed calling webhook "check.example.com": Post "https://checker.policy.svc:443/validate": x509: certificate signed by unknown authority'
