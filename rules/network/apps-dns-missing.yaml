id: apps-dns-missing
title: The wildcard name for routes does not resolve
severity: error
grace: 10m
confidence: high
summary: "The wildcard DNS record *.{domain} does not resolve from inside the cluster"
match:
  signature:
    patterns:
      - 'lookup (?:oauth-openshift|console-openshift-console|canary-openshift-ingress-canary)\.(?P<domain>[\w.-]+)(?: on \S+)?: no such host'
    follows: [ingress, DNSRecord]
    blame: {kind: IngressController, namespace: openshift-ingress-operator, name: default}
explanation: >-
  The console, OAuth and the ingress canary are all reached by names under this domain, and DNS
  says that they do not exist. The wildcard record is missing, or the DNS servers that the nodes
  use cannot see it.
next_steps:
  - text: See whether the cluster manages the record and has published it.
    command: oc get dnsrecords -n openshift-ingress-operator -o yaml
  - text: Otherwise create the record, pointing at the routers' load balancer, in the DNS that the nodes use.
    changes: true
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/libs/endpointaccessible/endpoint_accessible_controller.go
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/canary/http.go
examples:
  fires:
    - cause: IngressController/openshift-ingress-operator/default
      message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.demo.example.com/healthz": dial tcp: lookup oauth-openshift.apps.demo.example.com on 172.30.0.10:53: no such host (this is likely result of malfunctioning DNS server)'
  quiet:
    - message: 'dial tcp: lookup oauth-openshift.apps.demo.example.com on 172.30.0.10:53: read udp 10.129.0.22:47395->172.30.0.10:53: i/o timeout'
