id: pod-network-unreachable
title: A node's pods cannot be reached
severity: error
grace: 10m
summary: "{subject} says it is Ready, but connections to its pods time out"
match:
  check: pod-network-unreachable
explanation: >-
  Several ready pods do not answer, and all are on this node. Traffic is lost on the pod network
  between nodes: a firewall on the tunnel port, an MTU mismatch, or a faulty offload in the network
  card.
next_steps:
  - text: Find the node's network pods, then read their logs.
    command: oc get pods -A --field-selector spec.nodeName={name}
  - text: Read the node's network journal.
    command: oc adm node-logs {name} -u NetworkManager -u ovs-vswitchd --tail=200
  - text: Give the node the firewall rules, MTU and software of its peers, or drain it until then.
    risk: A drain moves all its pods.
examples:
  fires:
    - cause: Node/master-2
      objects:
        - kind: APIService
          metadata: {name: v1.example.com}
          status:
            conditions:
              - {type: Available, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'dial tcp 10.128.0.5:8443: i/o timeout, dial tcp 10.128.0.6:8443: i/o timeout'}
        - kind: Pod
          metadata: {name: a, namespace: shop}
          spec: {nodeName: master-2}
          status:
            phase: Running
            podIP: 10.128.0.5
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: b, namespace: shop}
          spec: {nodeName: master-2}
          status:
            phase: Running
            podIP: 10.128.0.6
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: APIService
          metadata: {name: v1.example.com}
          status:
            conditions:
              - {type: Available, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'dial tcp 10.128.0.5:8443: i/o timeout, dial tcp 10.128.0.6:8443: i/o timeout'}
        - kind: Pod
          metadata: {name: a, namespace: shop}
          spec: {nodeName: master-2}
          status:
            phase: Running
            podIP: 10.128.0.5
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: b, namespace: shop}
          spec: {nodeName: master-1}
          status:
            phase: Running
            podIP: 10.128.0.6
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
