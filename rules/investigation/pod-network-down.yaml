id: pod-network-down
title: Pods cannot be reached, on whichever node
severity: error
grace: 10m
confidence: medium
summary: "Connections to Ready pods time out on {nodes} nodes, so the pod network does not carry traffic between nodes"
match:
  check: pod-network-down
explanation: >-
  The pods that do not answer are Ready, belong to several workloads and run on nodes that have
  nothing else in common. What they share is the tunnel between the nodes. Usual reasons are a
  firewall or security group on its port (UDP 6081 for OVN-Kubernetes, 4789 for OpenShift SDN), or
  an MTU that the network beneath cannot carry.
next_steps:
  - text: Ask what changed in the firewalls and the network between the nodes when this began.
  - text: Compare the pod network's MTU with that of the nodes' interfaces.
    command: oc get networks.config.openshift.io cluster -o yaml
examples:
  fires:
    - cause: Network/cluster
      objects:
        - kind: APIService
          metadata: {name: v1.example.com}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'dial tcp 10.128.0.5:8443: i/o timeout, dial tcp 10.129.0.5:8443: i/o timeout, dial tcp 10.130.0.5:8443: i/o timeout'
        - kind: Pod
          metadata: {name: a, namespace: shop}
          spec: {nodeName: n1}
          status: {phase: Running, podIP: 10.128.0.5, conditions: [{type: Ready, status: 'True'}]}
        - kind: Pod
          metadata: {name: b, namespace: mail}
          spec: {nodeName: n2}
          status: {phase: Running, podIP: 10.129.0.5, conditions: [{type: Ready, status: 'True'}]}
        - kind: Pod
          metadata: {name: c, namespace: shop}
          spec: {nodeName: n3}
          status: {phase: Running, podIP: 10.130.0.5, conditions: [{type: Ready, status: 'True'}]}
  quiet:
    - objects:
        - kind: APIService
          metadata: {name: v1.example.com}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'dial tcp 10.128.0.5:8443: i/o timeout, dial tcp 10.129.0.5:8443: i/o timeout, dial tcp 10.130.0.5:8443: i/o timeout'
        - kind: Pod
          metadata: {name: a, namespace: shop}
          spec: {nodeName: n1}
          status: {phase: Running, podIP: 10.128.0.5, conditions: [{type: Ready, status: 'True'}]}
        - kind: Pod
          metadata: {name: b, namespace: shop}
          spec: {nodeName: n2}
          status: {phase: Running, podIP: 10.129.0.5, conditions: [{type: Ready, status: 'True'}]}
        - kind: Pod
          metadata: {name: c, namespace: shop}
          spec: {nodeName: n3}
          status: {phase: Running, podIP: 10.130.0.5, conditions: [{type: Ready, status: 'True'}]}
