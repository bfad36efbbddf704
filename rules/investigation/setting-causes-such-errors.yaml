id: setting-causes-such-errors
title: A setting is known to cause such a failure
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so {effect}"
match:
  check: setting-causes-such-errors
explanation: >-
  The setting is valid, and nothing reports it. But it is not the default, and the victim's error is
  of the kind that it causes.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
  - text: Change {field} in {subject}, or what it refers to, so that it suits {victim}.
    risk: Someone set it for a reason, and whatever relies on it may break.
references:
  - https://github.com/golang/go/blob/master/src/net/http/transport.go
  - https://github.com/openshift/api/blob/master/operator/v1/types_ingress.go
examples:
  fires:
    - cause: Proxy/cluster
      objects:
        - &refused
          kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - {type: Available, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'Get "https://console.example.com": Forbidden'}
        - {kind: Proxy, metadata: {name: cluster}, spec: {httpsProxy: 'http://proxy.example.com:3128'}}
  quiet:
    - objects:
        - *refused
        - {kind: Proxy, metadata: {name: cluster}, spec: {httpsProxy: '', trustedCA: {name: ''}}}
