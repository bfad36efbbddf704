id: bootstrap-cannot-reach-api-name
title: The bootstrap machine cannot resolve or reach the API's name
severity: error
grace: 10m
confidence: medium
summary: "The bootstrap machine cannot resolve or reach the API's name"
match:
  signature:
    patterns:
      - 'Unable to resolve API(?:_INT)?_URL |Unable to reach API(?:_INT)?_URL''s https endpoint'
      - 'Trying again to restore CVO overrides'
    general: true
explanation: >-
  bootkube tests the api and api-int names, and later uses api-int itself. A few failures are normal
  while the API server restarts. If they go on, the DNS records are missing on the bootstrap machine's
  resolver, or the load balancer does not forward port 6443.
next_steps:
  - text: On the bootstrap machine, look up both names, and request /version from each on port 6443.
  - text: Add the api and api-int records, and put the bootstrap and control plane machines behind the load balancer.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/data/data/bootstrap/files/usr/local/bin/bootstrap-verify-api-server-urls.sh
# Seen in https://github.com/okd-project/okd/issues/1278
examples:
  fires:
    - message: 'bootkube.sh[1751]: Unable to resolve API_INT_URL api-int.example.com'
  quiet:
    - message: 'Successfully resolved API_INT_URL api-int.example.com'
