id: dns-left-unmanaged
title: The DNS operator is told to leave its servers alone
severity: error
grace: 10m
confidence: medium
summary: "{subject} is Unmanaged, so a Corefile that was edited by hand stays in force"
match:
  setting:
    kind: DNS.operator.openshift.io
    at: [spec.managementState]
    is: '^Unmanaged$'
    when: '(?&lookup-failed)|(?&name-unknown)'
    anywhere: true
explanation: >-
  People set this to edit the ConfigMap dns-default. The operator then neither checks nor repairs
  it.
next_steps:
  - text: Read the Corefile.
    command: oc get configmap dns-default -n openshift-dns -o yaml
references:
  - https://github.com/openshift/api/blob/master/operator/v1/types_dns.go
examples:
  fires:
    - cause: DNS.operator.openshift.io/default
      objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'dial tcp: lookup sso.example.com on 172.30.0.10:53: server misbehaving'
        - apiVersion: operator.openshift.io/v1
          kind: DNS
          metadata: {name: default}
          spec: {managementState: Unmanaged}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'dial tcp: lookup sso.example.com on 172.30.0.10:53: server misbehaving'
        - apiVersion: operator.openshift.io/v1
          kind: DNS
          metadata: {name: default}
          spec: {managementState: Managed}
