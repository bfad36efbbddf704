id: proxy-unreachable
title: The cluster proxy cannot be used
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The proxy set in {subject} is unreachable or refuses the connection"
match:
  signature:
    # Takes the whole line, so that it outranks the rule for the operation that failed.
    patterns:
      - 'proxyconnect tcp: '
      - ': Proxy [Aa]uthentication [Rr]equired'
    blame: {kind: Proxy, name: cluster}
    outranks: [image-registry-unreachable, image-pull-unauthorized, os-update-failed]
explanation: >-
  The request failed at the proxy, before it reached its destination. The proxy is down, its
  address, scheme or password is wrong, or its certificate is not trusted.
next_steps:
  - text: Read the proxy settings.
    command: oc get proxy cluster -o yaml
  - text: From a node, check that the proxy answers and accepts those credentials.
  - text: Correct the proxy's address or credentials in {subject}, or add the target to noProxy.
    risk: A change of the cluster's proxy restarts much of the platform, and may reboot every node.
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
examples:
  fires:
    - cause: Proxy/cluster
      kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": pinging container registry registry.example.com: Get "https://registry.example.com/v2/": proxyconnect tcp: dial tcp 192.0.2.3:3128: connect: connection refused'
    - cause: Proxy/cluster
      message: 'Get "https://updates.example.com/graph": Proxy Authentication Required'
  quiet:
    - message: 'Get "https://updates.example.com/graph": dial tcp 192.0.2.9:443: i/o timeout'
