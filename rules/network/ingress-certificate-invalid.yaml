id: ingress-certificate-invalid
title: The default ingress certificate is not usable
severity: error
grace: 10m
confidence: high
summary: "The default certificate of {subject} is not valid for the OAuth route"
match:
  signature:
    patterns:
      - 'secret/v4-0-config-system-router-certs\.spec\.data\[\S+ -n \S+ (?:certificate could not validate route hostname|certificates could not be parsed|no server certificates found)'
    blame: {kind: IngressController, namespace: openshift-ingress-operator, name: default}
explanation: >-
  The certificate that the routers serve has expired, does not cover the apps domain, is malformed
  or does not chain to a trusted authority. Logins and the console fail until it is replaced.
next_steps:
  - text: Find the Secret under spec.defaultCertificate. It is in openshift-ingress.
    command: oc get ingresscontroller default -n openshift-ingress-operator -o yaml
  - text: Replace it with a valid wildcard certificate followed by its chain, and add a private authority to the proxy's trusted CA bundle.
    changes: true
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/routercerts/controller.go
examples:
  fires:
    - cause: IngressController/openshift-ingress-operator/default
      message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.demo.example.com] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.demo.example.com: x509: certificate has expired or is not yet valid: current time 2024-05-02T10:00:00Z is after 2024-05-01T00:00:00Z'
  quiet:
    - message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.demo.example.com] -n openshift-authentication: not found'
