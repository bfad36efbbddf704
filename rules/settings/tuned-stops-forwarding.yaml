id: tuned-stops-forwarding
title: A tuning profile stops nodes from forwarding packets
severity: error
grace: 10m
confidence: medium
summary: "{subject} switches off packet forwarding on the nodes that it selects"
match:
  setting:
    kind: Tuned
    at: ['spec.profile[].data']
    is: '(?m)^\s*net\.(?:ipv4\.ip_forward|ipv[46]\.conf\.all\.forwarding)\s*=\s*0\s*$'
    when: '(?&no-answer)|Canary route checks'
    anywhere: true
explanation: >-
  Hardening guides for servers switch forwarding off. A node forwards the traffic of its pods and
  node ports, so calls time out while every pod is Ready.
next_steps:
  - text: See which nodes have the profile.
    command: oc get profiles.tuned.openshift.io -n openshift-cluster-node-tuning-operator
references:
  - https://docs.kernel.org/networking/ip-sysctl.html
examples:
  fires:
    - cause: Tuned/openshift-cluster-node-tuning-operator/hardened
      objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Get "https://console.apps.example.com": context deadline exceeded'
        - kind: Tuned
          metadata:
            name: hardened
            namespace: openshift-cluster-node-tuning-operator
            creationTimestamp: '2024-01-01T10:55:00Z'
          spec: {profile: [{data: net.ipv4.ip_forward=0}]}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Get "https://console.apps.example.com": context deadline exceeded'
        - kind: Tuned
          metadata:
            name: hardened
            namespace: openshift-cluster-node-tuning-operator
            creationTimestamp: '2023-01-01T10:55:00Z'
          spec: {profile: [{data: net.ipv4.ip_forward=1}]}
