id: calls-failed
title: Calls to what an operator serves failed
severity: warning
confidence: low
summary: "Calls to what the {name} operator serves failed, though it reported no fault"
match:
  check: calls-failed
explanation: >-
  Several parts of the platform failed at once in calls to the same kind of address, and nothing
  behind that address left a record. What stands in front of it, such as a load balancer, a DNS
  record or a certificate, is as likely.
next_steps:
  - text: Read its state.
    command: oc describe clusteroperator {name}
examples:
  fires:
    - cause: ClusterOperator/ingress
      objects:
        - kind: Event
          involvedObject: {kind: Deployment, name: console-operator, namespace: openshift-console-operator}
          type: Normal
          reason: OperatorStatusChanged
          message: 'Status for clusteroperator/console changed: Available changed from True to False ("Get https://console.apps.example.com/healthz: EOF")'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
        - kind: Event
          involvedObject: {kind: Deployment, name: console-operator, namespace: openshift-console-operator}
          type: Normal
          reason: OperatorStatusChanged
          message: 'Status for clusteroperator/console changed: Available changed from False to True ("All is well")'
          firstTimestamp: '2024-01-01T11:06:00Z'
          lastTimestamp: '2024-01-01T11:06:00Z'
        - kind: Event
          involvedObject:
            kind: Deployment
            name: authentication-operator
            namespace: openshift-authentication-operator
          type: Normal
          reason: OperatorStatusChanged
          message: 'Status for clusteroperator/authentication changed: Available changed from True to False ("Get https://authentication.apps.example.com/healthz: EOF")'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
        - kind: Event
          involvedObject:
            kind: Deployment
            name: authentication-operator
            namespace: openshift-authentication-operator
          type: Normal
          reason: OperatorStatusChanged
          message: 'Status for clusteroperator/authentication changed: Available changed from False to True ("All is well")'
          firstTimestamp: '2024-01-01T11:06:00Z'
          lastTimestamp: '2024-01-01T11:06:00Z'
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Deployment, name: console-operator, namespace: openshift-console-operator}
          type: Normal
          reason: OperatorStatusChanged
          message: 'Status for clusteroperator/console changed: Available changed from True to False ("Get https://console.apps.example.com/healthz: EOF")'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
        - kind: Event
          involvedObject: {kind: Deployment, name: console-operator, namespace: openshift-console-operator}
          type: Normal
          reason: OperatorStatusChanged
          message: 'Status for clusteroperator/console changed: Available changed from False to True ("All is well")'
          firstTimestamp: '2024-01-01T11:06:00Z'
          lastTimestamp: '2024-01-01T11:06:00Z'
