id: ci-farm-dns
title: The build farm's DNS fails
severity: error
grace: 10m
confidence: medium
summary: "The build farm's DNS server fails to look up the tested cluster"
match:
  signature:
    patterns:
      - 'lookup (?:api|\S+\.apps)\.\S+ on 172\.30\.0\.10:53: (?:read udp|server misbehaving)'
    on: [Test, Step]
    shared: name lookup fails
explanation: >-
  Tests and steps run in a pod of the build farm, so 172.30.0.10 is the farm's DNS server and not
  that of the tested cluster.
next_steps:
  - text: Run the job again. If other jobs fail alike at the same time, tell those who run the CI system.
references:
  - https://docs.ci.openshift.org/docs/architecture/step-registry/
examples:
  fires:
    - message: 'dial tcp: lookup api.ci-op-1.example.com on 172.30.0.10:53: read udp 192.0.2.4:5123->172.30.0.10:53: i/o timeout'
  quiet:
    - message: 'lookup db.shop.svc on 172.30.0.10:53: server misbehaving'
