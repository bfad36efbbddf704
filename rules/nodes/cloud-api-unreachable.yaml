id: cloud-api-unreachable
title: The infrastructure provider's API cannot be reached
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot reach the provider at {endpoint}"
match:
  signature:
    patterns:
      - 'https://(?P<endpoint>(?:ec2|iam|sts|route53|tagging|elasticloadbalancing|s3)[\w.-]*\.amazonaws\.com|[\w.-]+\.googleapis\.com|management\.azure\.com|login\.microsoftonline\.com)\S*?"?: (?:dial tcp [\d.]+:443: (?:i/o timeout|connect: [a-z ]+)|dial tcp: lookup \S+(?: on \S+)?: no such host|net/http: TLS handshake timeout)'
      - 'https://(?P<endpoint>[\w.-]+)(?::443)?/sdk"?: (?:dial tcp [\d.]+:443: (?:i/o timeout|connect: [a-z ]+)|dial tcp: lookup \S+(?: on \S+)?: no such host|net/http: TLS handshake timeout)'
    shared: cluster
explanation: >-
  Requests to the provider's API do not get through. A private cluster needs a route, a private
  endpoint or a proxy for each service that it calls. If other outside addresses fail too, look at
  the cluster's own network.
next_steps:
  - text: Read the provider's full error.
    command: oc describe {object}
  - text: Check the proxy settings.
    command: oc get proxy cluster -o yaml
  - text: Check DNS, routes and firewalls from the control-plane nodes to that address.
  - text: Open the way from the control-plane nodes to {endpoint}.
    changes: true
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/session/session.go
examples:
  fires:
    - kind: Machine
      message: "RequestError: send request failed\ncaused by: Post \"https://ec2.us-east-1.amazonaws.com/\": dial tcp 192.0.2.9:443: i/o timeout"
    - kind: Machine
      message: 'failed to create vSphere session: error setting up new vSphere SOAP client: Post "https://vcenter.example.com/sdk": dial tcp 192.0.2.9:443: connect: no route to host'
  quiet:
    - kind: Machine
      message: 'Post "https://oauth2.googleapis.com/token": dial tcp: lookup oauth2.googleapis.com on 172.30.0.10:53: read udp 10.129.0.22:47395->172.30.0.10:53: i/o timeout'
