id: api-server-unreachable
title: The API server cannot be reached
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot reach the Kubernetes API server"
match:
  signature:
    # The path tells the API server from the other pods that listen on port 6443.
    patterns:
      - 'https://(?:[^\s/]+:6443|\d+\.\d+\.\d+\.1:443|\[[0-9a-f:]+::1\]:443)/(?:apis?|version)\b\S* (?:dial tcp \S+ (?:connect: [a-z ]+|i/o timeout)|net/http: TLS handshake timeout)'
    follows: [kube-apiserver, network]
explanation: >-
  Connections to the API server are refused or time out. If only pods on one node are affected,
  look at that node's network. Otherwise look at the API servers and the load balancer in front of
  them.
next_steps:
  - text: Check the API server and the network.
    command: oc get clusteroperator kube-apiserver network
  - text: Check the API server pods.
    command: oc get pods -n openshift-kube-apiserver -l apiserver=true -o wide
  - text: "Restore the way to the API servers: their pods, the load balancer's back ends, or the firewall."
    changes: true
# Seen in https://github.com/karmab/kcli/issues/459
examples:
  fires:
    - kind: Pod
      message: 'Get "https://172.30.0.1:443/api/v1/namespaces/shop/configmaps/web": dial tcp 172.30.0.1:443: i/o timeout'
    - kind: Pod
      message: 'Get https://api-int.demo.example.com:6443/apis/apps/v1/deployments?limit=500: dial tcp 192.0.2.5:6443: connect: connection refused'
    - kind: Pod
      message: 'Get "https://[fd02::1]:443/api?timeout=32s": dial tcp [fd02::1]:443: connect: no route to host'
  quiet:
    - message: 'OAuthServerServiceEndpointsEndpointAccessibleControllerAvailable: Get "https://10.128.0.9:6443/healthz": dial tcp 10.128.0.9:6443: connect: connection refused'
