id: proxy-refuses-call
title: The cluster-wide proxy refuses a call
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so calls outside noProxy go to a proxy, which refuses this one"
match:
  setting:
    kind: Proxy
    name: cluster
    at: [spec.httpsProxy, spec.noProxy]
    when: 'https://[^"\s]+"?: (?:(?:[A-Z][\w ]{0,24} )?Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out)\b'
    anywhere: true
    certain: true
explanation: >-
  Go reports a refused CONNECT as the bare status text of the proxy. A host that should be reached
  directly must be in noProxy, and any other must be allowed by the proxy.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: Proxy/cluster
      objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Get "https://console.example.com": Forbidden'
        - {kind: Proxy, metadata: {name: cluster}, spec: {httpsProxy: 'http://proxy.example.com:3128'}}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Get "https://console.example.com": Forbidden'
        - {kind: Proxy, metadata: {name: cluster}}
